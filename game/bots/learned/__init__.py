"""The network trained by self-play, its encoders, and the batched simulator that it runs on."""
