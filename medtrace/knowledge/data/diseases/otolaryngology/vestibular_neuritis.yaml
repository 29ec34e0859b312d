# Model-written; not reviewed by a clinician.
name: Vestibular neuritis
synonyms: [Vestibular neuronitis, Acute unilateral vestibulopathy, Acute peripheral vestibulopathy]
icd10cm: H81.20
urgency: urgent
department: otolaryngology
summary: >-
  A week or two after a cold, an adult has severe, constant spinning vertigo for days, worse with head movement, with
  nausea, vomiting and a tendency to fall to one side, though able to walk. There is one-directional horizontal
  nystagmus that lessens with fixation and a corrective saccade on head impulse testing. Hearing, limb coordination and
  the cranial nerves are normal.
per_100k: 20
age: {newborn: 0, infant: 0, child: 0.04, teen: 0.2, young: 0.8, middle: 1, old: 0.6}
female_share: 0.52
course: [hours, days]
findings:
  vertigo: 0.97
  continuous_vertigo: 0.62
  nausea: 0.85
  vomiting: 0.68
  nystagmus: 0.78
  head_impulse: 0.42
  recent_viral_illness: 0.58
  ataxia: 0.55
  sudden_onset: 0.55
  positional_vertigo: 0.25
  hearing_loss: 0.01
  tinnitus: 0.03
  dysmetria: 0.005
  central_nystagmus: 0.005
  dysarthria: 0.003
  diplopia: 0.005
settled_by: ["Head impulse, nystagmus and skew examination", MRI if central signs]
treatments: [medication, physiotherapy]
