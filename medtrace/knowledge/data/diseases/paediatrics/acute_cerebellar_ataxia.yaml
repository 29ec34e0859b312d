# Model-written; not reviewed by a clinician.
name: Acute cerebellar ataxia
synonyms: [Postinfectious cerebellitis, Acute cerebellitis, Post-viral cerebellar ataxia]
icd10cm: G11.9
urgency: urgent
department: paediatrics
summary: >-
  One to three weeks after chickenpox or another viral illness, a child of 2 to 6 years abruptly staggers or refuses to
  walk, with a wobbling trunk, clumsy reaching, slurred speech and nystagmus. The child is alert and afebrile with
  normal strength and reflexes. Toxicology and brain imaging are normal, and recovery takes a few weeks.
per_100k: 0.6
age: {newborn: 0, infant: 0.05, child: 1, teen: 0.12, young: 0.03, middle: 0.01, old: 0}
female_share: 0.45
course: [hours, days]
findings:
  ataxia: 0.98
  recent_viral_illness: 0.6
  dx.chickenpox: 0.25
  dysmetria: 0.55
  nystagmus: 0.4
  dysarthria: 0.3
  intention_tremor: 0.3
  sudden_onset: 0.45
  vomiting: 0.22
  recurrent_falls: 0.3
  normal_brain_imaging: 0.45
  fever: 0.08
  reduced_consciousness: 0.02
  papilloedema: 0.002
  areflexia: 0.01
settled_by: [Clinical diagnosis, Brain MRI, Toxicology screen]
treatments: [supportive, observation]
