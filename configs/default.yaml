# A file given to --config needs only the keys that it changes.

device: auto        # cuda if there is one, else cpu
precision: mixed    # of the image backbone: float32, mixed or fastest; see docs/how-it-works/precision.md
batch_size: 16      # cases that go through the loop in step
max_steps: 24       # tool calls for one case; 0 lists the priors alone

thresholds:
  refute: 0.1       # at or below, a condition with evidence against it is refuted
  support: 0.4      # at or above, a condition with verified evidence is supported
  answer: 0.5       # at or above, a supported first entry is given as the diagnosis
  abstain_below: null   # a higher bar for the answer alone; null takes the checkpoint's, which `calibrate` sets
  entries: 2        # pieces of verified evidence that a disease needs to be supported
  rule_out: 0.005   # at or above, an emergency is named as not ruled out
  exclusion: 0.03   # at or above, an emergency disease keeps a diagnosis of exclusion from being the answer

listed: 20          # the likeliest diseases that a result lists, besides those that its trace speaks of
leading: 3          # hypotheses kept for each input, and for diseases
danger_floor: 0.03  # an emergency stays a hypothesis until it falls below this probability
stakes: 2.0         # multiplies the gain on a dangerous finding, or on one that a leading disease predicts
min_gain: 0.01      # nats, below which a costly tool is not called, however little it costs
min_gain_per_cost: 0.007   # nats for each pass of the image encoder, below which a costly tool is not called

recheck_budget: 3.0 # passes of the image encoder that each of the verifier's rechecks may spend on a case
still_seen: 0.25    # a second look confirms a finding at this probability, or at three times a rare finding's rate
min_fade: 0.6       # hiding the cited region confirms a finding when its log-odds fall by this much

link_scale: 1.0     # multiplies the weight of X-ray and ECG findings on diseases; no labelled cases exist to fit it

units: null         # conventional (mg/dL) or si (mmol/L): how your site means a number without a unit; see docs/reference/values.md

encounter:
  turns: 20         # with the one in which the diagnosis is given
  min_gain: 0.03    # nats for each unit of cost, below which the doctor asks no more
  costs: {question: 1, routine: 1.2, special: 1.6, invasive: 2.2}   # the last three are of an examination or a test

disabled_tools: []
profiles: null      # a folder of your own condition profiles, which add to or change the shipped ones
index: null         # a folder made by `medtrace index`
language_model: null   # as in {model: NAME, endpoint: "http://localhost:8000/v1"}; see docs/guides/language-model.md
zero_shot: null     # a CLIP model and captions, for findings that were not trained; see biomedical.yaml
retriever: null     # encoders for the passages of an index, in place of the text encoder; see biomedical.yaml
recipe: finetune    # what `medtrace train` follows when it is given no --recipe
backbones: {}       # folders to load instead of the hub's copies, as in {image: /models/dinov2-small, text: ...}
