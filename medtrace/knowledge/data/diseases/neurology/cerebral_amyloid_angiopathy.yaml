# Model-written; not reviewed by a clinician.
name: Cerebral amyloid angiopathy
synonyms: [Amyloid angiopathy, Congophilic angiopathy]
icd10cm: I68.0
urgency: emergency
department: neurology
summary: >-
  An elderly person, often with memory decline and normal blood pressure, has sudden headache, confusion and a focal
  deficit, or recurrent brief spells of spreading numbness. There may have been a previous brain hemorrhage. CT shows a
  lobar hematoma in the parietal or occipital cortex, and MRI shows multiple cortical microbleeds and superficial
  siderosis that spare the basal ganglia.
per_100k: 3
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0, middle: 0.08, old: 1}
female_share: 0.53
course: [hours, days]
findings:
  intracerebral_blood: 0.85
  microbleeds: 0.6
  cognitive_decline: 0.5
  dementia: 0.3
  headache: 0.45
  confusion: 0.45
  hemiparesis: 0.45
  sudden_onset: 0.55
  homonymous_hemianopia: 0.2
  seizure: 0.15
  previous_stroke: 0.3
  white_matter_lesions: 0.3
  transient_deficit: 0.12
  severe_hypertension: 0.06
settled_by: [Susceptibility-weighted MRI, Non-contrast head CT]
treatments: [supportive, medication]
