# Model-written; not reviewed by a clinician.
name: Major depressive disorder with atypical features
synonyms: [Atypical depression, Depression with atypical features, Major depression with atypical features]
icd10cm: F32.89
urgency: routine
department: psychiatry
is_a: major_depressive_disorder
summary: >-
  A young adult has weeks to months of low mood that brightens briefly with good news or company. Appetite is increased
  with weight gain, and sleep lasts ten or more hours yet fatigue persists. The arms and legs feel heavy like lead.
  There is guilt, poor concentration and long-standing sensitivity to criticism or rejection that strains work and
  relationships. Physical examination and thyroid tests are normal.
per_100k: 150
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.6, young: 1, middle: 0.5, old: 0.15}
female_share: 0.72
course: [weeks, months]
findings:
  depressed_mood: 0.9
  mood_reactivity: 0.55
  hypersomnia: 0.8
  increased_appetite: 0.65
  weight_gain: 0.7
  leaden_paralysis: 0.5
  rejection_sensitivity: 0.4
  fatigue: 0.75
  anhedonia: 0.45
  guilt: 0.35
  poor_concentration: 0.45
  binge_eating: 0.15
  functional_impairment: 0.3
  tearfulness: 0.2
  life_stressor: 0.2
  weight_loss: 0.02
  raised_tsh: 0.01
settled_by: [Clinical interview, TSH]
treatments: [psychotherapy, medication]
