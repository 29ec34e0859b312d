# Model-written; not reviewed by a clinician.
name: Neonatal herpes simplex infection
synonyms: [Neonatal herpes, Congenital herpes simplex infection, Neonatal HSV infection, Congenital HSV infection]
icd10cm: P35.2
urgency: emergency
department: paediatrics
summary: >-
  In the first to third week after vaginal birth, a baby develops clustered vesicles on a red base over the scalp, eyes
  or mouth with keratoconjunctivitis, or fever, lethargy, poor feeding and seizures, or a sepsis-like illness with
  hepatitis. The mother may have had genital sores. CSF shows lymphocytes and red cells, bacterial cultures are sterile,
  and HSV PCR is positive.
per_100k: 0.6
age: {newborn: 1, infant: 0.06, child: 0, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.47
course: [days]
findings:
  vesicles: 0.68
  grouped_vesicles: 0.52
  hsv_test: 0.95
  reduced_consciousness: 0.58
  poor_feeding: 0.62
  fever: 0.48
  seizure: 0.42
  conjunctivitis: 0.25
  irritability: 0.38
  csf_lymphocytes: 0.48
  raised_transaminases: 0.42
  temporal_lobe_lesion: 0.2
  thrombocytopenia: 0.28
  bulging_fontanelle: 0.18
  maternal_infection: 0.22
  positive_blood_culture: 0.02
  fatigue: 0.6
settled_by: ["HSV PCR of lesions, blood and CSF"]
treatments: [medication, supportive]
