"""What a form does to a table: the state and a `Move` go in, and the next state comes out.

Nothing here reads a request or a store, or writes anything. A move that may not be made raises
`RequestError`, `RefusedError` or `IllegalMoveError`.
"""
