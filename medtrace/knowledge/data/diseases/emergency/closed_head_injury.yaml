# Model-written; not reviewed by a clinician.
name: Closed head injury
synonyms: [Head injury, Head trauma, Minor head injury, Blunt head trauma, Scalp contusion, Traumatic brain injury]
icd10cm: S09.90XA
urgency: urgent
department: emergency
term: head_injury
summary: >-
  After a fall or a blow to the head there is a tender scalp swelling and a mild headache. The patient is alert, with
  little or no loss of consciousness, equal pupils and a normal neurological examination. CT, if done, shows no bleeding
  or fracture.
per_100k: 500
age: {newborn: 0.02, infant: 0.5, child: 1, teen: 1, young: 0.8, middle: 0.55, old: 0.7}
female_share: 0.45
course: [hours, days]
findings:
  head_injury: 0.97
  trauma: 0.8
  fall: 0.55
  headache: 0.5
  head_trauma_signs: 0.45
  bruising: 0.3
  normal_brain_imaging: 0.4
  vomiting: 0.1
  amnesia: 0.06
  focal_weakness: 0.01
  intracerebral_blood: 0.01
settled_by: [Neurological examination, Head CT if a decision rule calls for it]
treatments: [observation, supportive]
