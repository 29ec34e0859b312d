# Model-written; not reviewed by a clinician.
name: Scarlet fever
synonyms: [Scarlatina]
icd10cm: A38.9
urgency: urgent
department: paediatrics
summary: >-
  A school-age child has fever, sore throat, headache and vomiting, followed in a day or two by a diffuse, blanching,
  finely papular red rash that feels like sandpaper. It starts on the neck and trunk and is deepest in the axillary and
  groin creases (Pastia lines). There are flushed cheeks with circumoral pallor, a strawberry tongue, tonsillar exudate
  and tender cervical nodes. Rapid strep testing is positive; the fingertips later peel.
per_100k: 25
age: {newborn: 0, infant: 0.08, child: 1, teen: 0.25, young: 0.03, middle: 0.005, old: 0.002}
female_share: 0.5
course: [days]
findings:
  fever: 0.95
  sore_throat: 0.9
  rash: 0.98
  sandpaper_rash: 0.8
  strawberry_tongue: 0.6
  pastia_lines: 0.35
  circumoral_pallor: 0.4
  pharyngeal_erythema: 0.8
  tonsillar_exudate: 0.55
  cervical_lymphadenopathy: 0.65
  palatal_petechiae: 0.25
  blanching_rash: 0.45
  truncal_rash: 0.55
  desquamation: 0.25
  headache: 0.35
  vomiting: 0.25
  group_a_strep: 0.9
  leucocytosis: 0.6
  cough: 0.06
  conjunctivitis: 0.03
  streptococcal_antibodies: 0.6
  forchheimer_spots: 0.15
settled_by: [Rapid strep test or throat culture]
treatments: [antibiotics]
