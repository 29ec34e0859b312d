# The recipe of the default checkpoint.
seed: 0

image:
  backbone: {name: facebook/dinov2-small, revision: ed25f3a31f01632728cabb09d1542f84ab7b0056}
  size: 224          # pixels, for the prior and the maps
  closer_size: 392   # pixels, for the closer look
  blocks: [8, 12]    # the transformer blocks whose patch tokens the heads read
  mean: [0.485, 0.456, 0.406]
  std: [0.229, 0.224, 0.225]
  token_width: 384
  head_width: 64
  members: 5         # one head per cross-validation fold; the checkpoint averages them

signal:
  sampling_rate: 100
  window_s: 10
  widths: [48, 64, 96, 128]
  members: 5
  delineation_rate: 250
  delineator_width: 16

text:
  backbone: {name: sentence-transformers/all-MiniLM-L6-v2, revision: 1110a243fdf4706b3f48f1d95db1a4f5529b4d41}
  width: 384
  max_tokens: 128

mixed_precision: bf16         # "no" is faster on a processor without bfloat16
augmented_views: 2            # renderings of each X-ray besides the plain one
box_loss: 0.25
prior_share: 0.5              # see "Who gets the credit" in docs/reasoning.md
coverage: 0.9                 # of the conformal differential
probe_ridge: 0.05
familiarity_margin: 0.05      # of cosine similarity, below the other hospital's least familiar X-rays

probe: {epochs: 25, batch_size: 128, learning_rate: 0.002, weight_decay: 0}
patch_head: {epochs: 18, batch_size: 32, learning_rate: 0.004, weight_decay: 0.1}
closer_head: {epochs: 8, batch_size: 32, learning_rate: 0.003, weight_decay: 0.1}
signal_net: {epochs: 36, batch_size: 64, learning_rate: 0.004, weight_decay: 0.1}
delineator: {epochs: 40, batch_size: 32, learning_rate: 0.005, weight_decay: 0.01}
