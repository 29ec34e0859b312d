# The recipe of the default checkpoint, for scripts/build_checkpoint.py. Its other keys are those of finetune.yaml.
image:
  backbone: {name: facebook/dinov2-small, revision: ed25f3a31f01632728cabb09d1542f84ab7b0056}
  size: 224              # pixels, for the prior and the maps
  closer_size: 392       # pixels, for the closer look; null for none
  blocks: [4, 8]         # the transformer blocks whose patch tokens the heads read
  mean: [0.485, 0.456, 0.406]
  std: [0.229, 0.224, 0.225]
  token_width: 384       # the backbone's
  head_width: 64
  separable: true        # the head mixes patches by a depthwise convolution, which overfits less
  posture: true          # a small network first tells whether the image is turned or a negative

signal:
  sampling_rate: 100
  window_s: 10
  widths: [48, 64, 96, 128]
  beat_width: 32
  delineation_rate: 250
  delineator_width: 16

single_lead:             # the networks for ECGs of few leads, and for scanning long ones
  sampling_rate: 100
  widths: [24, 32, 48, 64]
  members: 3             # and as many folds

text:
  backbone: {name: sentence-transformers/all-MiniLM-L6-v2, revision: 1110a243fdf4706b3f48f1d95db1a4f5529b4d41}
  width: 384
  max_tokens: 128
  adapters: {hidden: 64}

augmented_views: 3
augmented_closer_views: 1
familiarity_margin: 0.05   # below the other hospital's least similar X-rays

patch_head: {epochs: 12}
closer_head: {epochs: 5}
signal_net: {epochs: 40}
beat_net: {epochs: 30}
