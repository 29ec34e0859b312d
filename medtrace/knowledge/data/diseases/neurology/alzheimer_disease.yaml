# Model-written; not reviewed by a clinician.
name: Alzheimer disease
synonyms: [Alzheimer dementia, Alzheimer's dementia, Dementia of the Alzheimer type, Early-onset Alzheimer disease,
  Major neurocognitive disorder due to Alzheimer disease, Alzheimer's]
icd10cm: G30.9
urgency: routine
department: neurology
is_a: dementia_syndrome
implies: dementia
summary: >-
  An elderly person is brought by family for years of gradually worsening short-term memory: repeating questions,
  misplacing things, getting lost in familiar places and struggling with words, bills and cooking. Insight is poor, and
  suspicion or agitation comes later. The patient is alert with a low cognitive score and normal gait and motor
  examination. MRI shows hippocampal and cortical atrophy; histology shows neuritic plaques and tangles.
per_100k: 150
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.001, middle: 0.04, old: 1}
female_share: 0.64
course: [months, years]
findings:
  memory_loss: 0.97
  getting_lost: 0.55
  executive_dysfunction: 0.55
  anterograde_amnesia: 0.3
  aphasia: 0.3
  confusion: 0.45
  low_cognitive_score: 0.55
  daily_living_dependence: 0.45
  apraxia: 0.18
  personality_change: 0.2
  poor_insight: 0.15
  agitation: 0.18
  persecutory_delusions: 0.12
  hippocampal_atrophy: 0.3
  cerebral_atrophy: 0.45
  plaques_and_tangles: 0.12
  family_dementia: 0.22
  dx.down_syndrome: 0.02
  parkinsonism: 0.03
  hemiparesis: 0.01
  visual_hallucinations: 0.04
  sudden_onset: 0.02
  fever: 0.01
  irritability: 0.3
  anxiety: 0.28
  avolition: 0.35
  mood_swings: 0.2
settled_by: [Cognitive testing, Brain MRI, Vitamin B12 and TSH]
treatments: [medication, supportive]
