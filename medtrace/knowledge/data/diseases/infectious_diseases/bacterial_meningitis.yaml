# Model-written; not reviewed by a clinician.
name: Bacterial meningitis
synonyms: [Acute bacterial meningitis, Pyogenic meningitis, Pneumococcal meningitis, Meningococcal meningitis,
  Purulent meningitis, Neonatal meningitis, Haemophilus meningitis, Hemophilus meningitis]
icd10cm: G00.9
urgency: emergency
department: infectious_diseases
implies: known_meningitis
is_a: meningitis
summary: >-
  A patient has a day of high fever, severe headache, vomiting, photophobia and a stiff neck, becoming confused or
  drowsy; infants are irritable and feed poorly with a bulging fontanelle. Kernig and Brudzinski signs are positive, and
  there may be petechiae or seizures. Spinal fluid is cloudy under raised pressure, with many neutrophils, high protein,
  low glucose and bacteria on Gram stain.
per_100k: 5
age: {newborn: 1, infant: 0.7, child: 0.15, teen: 0.15, young: 0.12, middle: 0.1, old: 0.16}
female_share: 0.47
course: [hours, days]
findings:
  fever: 0.93
  high_fever: 0.55
  headache: 0.78
  neck_stiffness: 0.8
  confusion: 0.62
  reduced_consciousness: 0.4
  photophobia: 0.45
  vomiting: 0.5
  kernig_brudzinski: 0.45
  seizure: 0.18
  petechiae: 0.2
  bulging_fontanelle: 0.12
  irritability: 0.15
  leucocytosis: 0.75
  tachycardia: 0.6
  csf_neutrophils: 0.7
  csf_pleocytosis: 0.75
  low_csf_glucose: 0.65
  raised_csf_protein: 0.7
  raised_opening_pressure: 0.4
  gram_negative_diplococci: 0.15
  gram_positive_cocci: 0.22
  crowded_living: 0.12
  csf_lymphocytes: 0.03
  rash: 0.2
  meningococcus: 0.15
settled_by: [Lumbar puncture with Gram stain and culture, Blood cultures]
treatments: [antibiotics, medication, supportive]
