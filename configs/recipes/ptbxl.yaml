# For PTB-XL, or another large set of ECGs: every weight learns, on the default checkpoint's schedules.
depth: full
signal_net: {epochs: 40}
beat_net: {epochs: 30}
