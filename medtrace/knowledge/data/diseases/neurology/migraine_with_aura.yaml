# Model-written; not reviewed by a clinician.
name: Migraine with aura
synonyms: [Classic migraine, Classical migraine, Hemiplegic migraine, Complicated migraine, Basilar migraine,
  Ocular migraine]
icd10cm: G43.109
urgency: routine
department: neurology
is_a: migraine
implies: visual_aura
summary: >-
  A young adult has recurrent episodes that begin with shimmering zigzag lines, flashing lights or a blind spot
  spreading over 5 to 60 minutes, sometimes with tingling that marches up one arm to the face, speech difficulty or
  weakness. These resolve fully and are followed by a one-sided throbbing headache with nausea, photophobia and
  phonophobia. Relatives have similar attacks. Examination between attacks and imaging are normal.
per_100k: 300
age: {newborn: 0, infant: 0, child: 0.15, teen: 0.8, young: 1, middle: 0.6, old: 0.15}
female_share: 0.72
course: [hours, months]
findings:
  headache: 0.95
  visual_aura: 0.85
  photopsia: 0.45
  unilateral_headache: 0.6
  throbbing_headache: 0.7
  nausea: 0.7
  vomiting: 0.3
  photophobia: 0.75
  phonophobia: 0.5
  recurrent_headache: 0.45
  episodic_symptoms: 0.6
  paraesthesia: 0.35
  hemiparesis: 0.08
  aphasia: 0.08
  transient_deficit: 0.25
  blurred_vision: 0.2
  dark_room_relief: 0.3
  family_migraine: 0.35
  normal_brain_imaging: 0.25
  fever: 0.01
  vertigo: 0.14
  dysarthria: 0.08
  dizziness: 0.28
settled_by: [Clinical diagnosis, Brain MRI for a first or atypical aura]
treatments: [medication, lifestyle]
