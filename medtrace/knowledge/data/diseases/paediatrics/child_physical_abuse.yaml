# Model-written; not reviewed by a clinician.
name: Child physical abuse
synonyms: [Non-accidental injury, Nonaccidental trauma, Battered child syndrome, Physical abuse of a child]
icd10cm: T74.12XA
urgency: emergency
department: paediatrics
summary: >-
  An infant or young child is brought late with an injury that the changing history or the child's development cannot
  explain. There are bruises of different ages on the trunk, ears, neck or buttocks, patterned marks, cigarette or
  sharply demarcated immersion burns, and a fearful manner. A skeletal survey shows posterior rib, metaphyseal corner or
  spiral fractures in different stages of healing. Clotting tests are normal.
per_100k: 25
age: {newborn: 0.3, infant: 1, child: 0.6, teen: 0.2, young: 0, middle: 0, old: 0}
female_share: 0.46
course: [hours, days]
findings:
  inconsistent_history: 0.72
  bruising: 0.75
  injuries_varying_ages: 0.62
  patterned_injury: 0.48
  fracture_seen: 0.52
  abusive_fractures: 0.38
  new_caregiver: 0.28
  signs_of_neglect: 0.22
  irritability: 0.35
  inconsolable_crying: 0.25
  localised_swelling: 0.32
  fall: 0.38
  failure_to_thrive: 0.16
  poor_eye_contact: 0.16
  retinal_haemorrhages: 0.12
  blue_sclerae: 0.005
  thrombocytopenia: 0.01
  prolonged_aptt: 0.01
settled_by: [Skeletal survey, Clotting screen, Head imaging and fundoscopy]
treatments: [supportive]
