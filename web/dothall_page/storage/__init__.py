"""This package is the one store. Nothing else in the page touches the browser's storage.

`kinds` says what a record is, and `store` reads and changes records. `writer` gets changes safely
into the database, `copies` puts an owner's records in a file, and `old_keys` brings in what earlier
releases stored. The kinds themselves are declared in `state/records`.
"""
