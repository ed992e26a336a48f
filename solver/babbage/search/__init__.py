"""The best chains of a round. `solution` is the way in; `outcomes` loads numpy, and `chain_model` OR-Tools."""
