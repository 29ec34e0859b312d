# Model-written; not reviewed by a clinician.
name: Toxic shock syndrome
synonyms: [Staphylococcal toxic shock syndrome, Streptococcal toxic shock syndrome, Menstrual toxic shock syndrome, TSS]
icd10cm: A48.3
urgency: emergency
department: infectious_diseases
summary: >-
  A young menstruating woman using tampons, or a patient with nasal packing or a surgical wound, abruptly develops high
  fever, vomiting, watery diarrhea, myalgia and confusion. She is hypotensive and tachycardic with a diffuse
  sunburn-like macular rash involving the palms and soles and red conjunctivae and mucosa. Creatinine, creatine kinase
  and transaminases are elevated and platelets low. The palms and soles peel one to two weeks later.
per_100k: 1
age: {newborn: 0.02, infant: 0.1, child: 0.3, teen: 1, young: 0.9, middle: 0.3, old: 0.2}
female_share: 0.75
course: [hours, days]
findings:
  fever: 0.98
  high_fever: 0.7
  hypotension: 0.92
  tachycardia: 0.92
  rash: 0.9
  erythroderma: 0.5
  generalised_rash: 0.5
  palm_sole_rash: 0.35
  desquamation: 0.35
  tampon_use: 0.55
  vomiting: 0.65
  diarrhoea: 0.55
  myalgia: 0.65
  confusion: 0.5
  conjunctivitis: 0.4
  strawberry_tongue: 0.15
  raised_creatinine: 0.6
  raised_ck: 0.5
  raised_transaminases: 0.5
  thrombocytopenia: 0.5
  leucocytosis: 0.75
  staph_aureus: 0.4
  recent_surgery: 0.15
  neck_stiffness: 0.04
  group_a_strep: 0.3
  reduced_consciousness: 0.3
settled_by: [Clinical diagnosis, "Cultures of blood, vagina or wound"]
treatments: [antibiotics, supportive, surgery]
