# Model-written; not reviewed by a clinician.
name: Huntington disease
synonyms: [Huntington chorea, Hereditary chorea, Huntington's]
icd10cm: G10
urgency: routine
department: neurology
summary: >-
  A person of 30 to 50 has gradually increasing involuntary, jerky, dance-like movements of the limbs and face, with
  irritability, aggression, depression and declining memory and judgment. Grip and tongue protrusion cannot be
  sustained, and gait is lurching. A parent had a similar illness or died by suicide, often at a later age. MRI shows
  caudate atrophy with enlarged frontal horns; the CAG repeat is expanded.
per_100k: 0.8
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.06, young: 0.8, middle: 1, old: 0.2}
female_share: 0.5
course: [months, years]
findings:
  chorea: 0.88
  involuntary_movements: 0.93
  cognitive_decline: 0.65
  memory_loss: 0.45
  personality_change: 0.5
  irritability: 0.45
  depressed_mood: 0.4
  aggression: 0.3
  family_chorea: 0.35
  family_similar_illness: 0.4
  family_dementia: 0.2
  caudate_atrophy: 0.4
  cag_repeat: 0.3
  ataxia: 0.3
  orofacial_dyskinesia: 0.22
  dysarthria: 0.2
  weight_loss: 0.15
  ventriculomegaly: 0.12
  fever: 0.01
  bradykinesia: 0.28
  anxiety: 0.35
settled_by: [HTT CAG repeat test, Brain MRI]
treatments: [medication, supportive]
