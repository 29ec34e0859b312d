# Model-written; not reviewed by a clinician.
name: Herpangina
synonyms: [Enteroviral vesicular pharyngitis, Coxsackie herpangina]
icd10cm: B08.5
urgency: routine
department: paediatrics
summary: >-
  In summer or early fall a young child has sudden high fever, sore throat, drooling and refusal to eat, sometimes with
  headache or vomiting. There are a few small gray vesicles and shallow ulcers with red rims on the soft palate, uvula
  and tonsillar pillars. The gums, lips and front of the mouth are spared, and there is no rash on the hands or feet.
per_100k: 50
age: {newborn: 0.02, infant: 0.7, child: 1, teen: 0.1, young: 0.02, middle: 0, old: 0}
female_share: 0.48
course: [days]
findings:
  fever: 0.93
  sore_throat: 0.8
  posterior_oral_vesicles: 0.9
  oral_ulcers: 0.62
  vesicles: 0.65
  odynophagia: 0.48
  drooling: 0.35
  poor_feeding: 0.42
  appetite_loss: 0.52
  pharyngeal_erythema: 0.62
  headache: 0.2
  vomiting: 0.2
  sick_contact: 0.45
  enterovirus_test: 0.8
  palm_sole_rash: 0.02
  swollen_bleeding_gums: 0.02
  tonsillar_exudate: 0.03
settled_by: [Clinical diagnosis]
treatments: [supportive]
