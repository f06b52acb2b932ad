"""The OpenAPI document, made from the controllers' handlers and the registry of games."""
