"""The best chains of a round. `outcomes` loads numpy, and `chain_model` OR-Tools."""
