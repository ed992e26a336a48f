"""What each route does. A function takes a checked request body and its job, and gives the answer as JSON."""
