"""The model-driven agent, the scripted reference agents and a person at the keyboard."""
