"""An example plugin: a site with its tasks, an environment, an attack, a detector and a guard."""
