"""The guards in front of anyone's agent: as an MCP server, a Chromium or a Playwright context."""
