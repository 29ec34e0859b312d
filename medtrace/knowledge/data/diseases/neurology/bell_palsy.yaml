# Model-written; not reviewed by a clinician.
name: Bell palsy
synonyms: [Idiopathic facial paralysis, Idiopathic facial nerve palsy]
icd10cm: G51.0
urgency: urgent
department: neurology
summary: >-
  An adult, sometimes pregnant, diabetic or recovering from a cold, wakes with one side of the face drooping. They
  cannot raise the eyebrow, wrinkle the forehead, close the eye or smile on that side, and drool. Pain behind the ear, a
  dry eye, sounds seeming loud and altered taste are common. The ear canal, limbs and other cranial nerves are normal.
per_100k: 28
age: {newborn: 0, infant: 0.02, child: 0.15, teen: 0.4, young: 0.9, middle: 1, old: 1}
female_share: 0.5
course: [hours, days]
findings:
  facial_weakness: 0.99
  forehead_weakness: 0.85
  sudden_onset: 0.5
  drooling: 0.28
  ear_pain: 0.3
  hyperacusis: 0.25
  anosmia: 0.28
  dry_eyes: 0.22
  lacrimation: 0.15
  recent_viral_illness: 0.25
  diabetes: 0.17
  pregnancy: 0.06
  dysarthria: 0.1
  ptosis: 0.08
  hemiparesis: 0.003
  vesicles: 0.005
  hearing_loss: 0.01
  aphasia: 0.003
  fever: 0.02
settled_by: [Clinical diagnosis]
treatments: [medication, supportive]
