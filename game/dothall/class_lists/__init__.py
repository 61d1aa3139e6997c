"""Pupils' names, read from whatever a teacher types, pastes or exports."""
