"""The review session, in Textual. Text from a run is never handed to a widget as a string, which would be markup."""
