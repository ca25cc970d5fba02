"""The server's speed, measured by playing real matches against throwaway servers."""
