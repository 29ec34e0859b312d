# Model-written; not reviewed by a clinician.
name: Benign paroxysmal positional vertigo
synonyms: [BPPV, Benign positional vertigo, Canalithiasis, Benign paroxysmal positioning vertigo]
icd10cm: H81.10
urgency: routine
department: otolaryngology
summary: >-
  A middle-aged or older adult has brief attacks of spinning lasting less than a minute on rolling over in bed, lying
  down, bending or looking up, with nausea, and feels well when still. Hearing is normal without tinnitus. The
  Dix-Hallpike maneuver reproduces vertigo with upbeating torsional nystagmus after a short latency that fatigues on
  repetition. The neurologic examination is otherwise normal.
per_100k: 200
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.25, middle: 0.75, old: 1}
female_share: 0.68
course: [days, weeks]
findings:
  vertigo: 0.95
  positional_vertigo: 0.85
  brief_vertigo: 0.6
  brief_frequent_attacks: 0.25
  episodic_vertigo: 0.5
  dix_hallpike: 0.65
  nystagmus: 0.58
  nausea: 0.55
  vomiting: 0.2
  episodic_symptoms: 0.55
  sudden_onset: 0.4
  head_injury: 0.07
  ataxia: 0.12
  hearing_loss: 0.02
  tinnitus: 0.02
  dysarthria: 0.003
  dysmetria: 0.002
  continuous_vertigo: 0.02
settled_by: [Dix-Hallpike manoeuvre]
treatments: [physiotherapy]
