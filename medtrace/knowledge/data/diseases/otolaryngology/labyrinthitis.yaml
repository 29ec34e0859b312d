# Model-written; not reviewed by a clinician.
name: Labyrinthitis
synonyms: [Acute labyrinthitis, Viral labyrinthitis, Otitis interna, Suppurative labyrinthitis]
icd10cm: H83.09
urgency: urgent
department: otolaryngology
summary: >-
  During or soon after a respiratory or middle ear infection, a patient has acute, continuous vertigo lasting days, with
  nausea, vomiting and imbalance, together with new hearing loss and tinnitus in one ear. There is horizontal nystagmus
  beating away from that ear and an abnormal head impulse test. Tuning fork tests show sensorineural loss. Limb
  coordination is normal.
per_100k: 12
age: {newborn: 0, infant: 0.01, child: 0.1, teen: 0.25, young: 0.8, middle: 1, old: 0.6}
female_share: 0.56
course: [hours, days]
findings:
  vertigo: 0.97
  continuous_vertigo: 0.55
  hearing_loss: 0.88
  sensorineural_hearing_loss: 0.48
  tinnitus: 0.65
  nausea: 0.8
  vomiting: 0.6
  nystagmus: 0.68
  recent_viral_illness: 0.58
  ataxia: 0.5
  head_impulse: 0.25
  ear_pain: 0.18
  ear_fullness: 0.2
  fever: 0.18
  sudden_onset: 0.45
  episodic_vertigo: 0.05
  dysmetria: 0.005
settled_by: [Clinical diagnosis, Audiometry]
treatments: [medication, physiotherapy]
