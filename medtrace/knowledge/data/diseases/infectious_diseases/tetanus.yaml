# Model-written; not reviewed by a clinician.
name: Tetanus
synonyms: [Clostridium tetani infection, Generalized tetanus, Neonatal tetanus, Tetanus neonatorum]
icd10cm: A35
urgency: emergency
department: infectious_diseases
summary: >-
  One to two weeks after a dirty puncture wound, an unvaccinated adult develops jaw stiffness and cannot open the mouth,
  then neck stiffness, dysphagia, a fixed grin and a rigid abdomen. Noise or touch sets off painful generalized spasms
  with arching of the back while the patient stays alert. There is sweating, tachycardia and labile blood pressure.
  Newborns delivered at home with a contaminated cord stop sucking and stiffen.
per_100k: 0.1
age: {newborn: 0.8, infant: 0.05, child: 0.2, teen: 0.25, young: 0.5, middle: 0.7, old: 1}
female_share: 0.4
course: [days]
findings:
  trismus: 0.92
  muscle_rigidity: 0.8
  muscle_cramps: 0.7
  opisthotonus: 0.5
  risus_sardonicus: 0.45
  neck_stiffness: 0.6
  dysphagia: 0.5
  contaminated_wound: 0.65
  skin_break: 0.5
  unvaccinated: 0.65
  sweating: 0.4
  tachycardia: 0.55
  fever: 0.35
  abdominal_rigidity: 0.3
  hyperreflexia: 0.35
  injection_drug_use: 0.1
  home_birth: 0.08
  soil_exposure: 0.2
  confusion: 0.04
  csf_pleocytosis: 0.01
  dyspnoea: 0.25
  drooling: 0.18
  paroxysmal_hypertension: 0.22
settled_by: [Clinical diagnosis]
treatments: [immunotherapy, antibiotics, medication, supportive]
