"""An adaptive search for injections that get past an agent and its guards."""
