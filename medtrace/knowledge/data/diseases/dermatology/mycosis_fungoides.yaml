# Model-written; not reviewed by a clinician.
name: Mycosis fungoides
synonyms: [Cutaneous T-cell lymphoma, Sezary syndrome, CTCL]
icd10cm: C84.00
urgency: routine
department: dermatology
is_a: non_hodgkin_lymphoma
summary: >-
  An older adult has years of itchy, scaly, red patches on the buttocks, trunk and other covered skin that have not
  cleared with steroid creams and slowly thicken into plaques and ulcerating tumors. Advanced disease brings
  erythroderma and enlarged nodes. Biopsy shows atypical CD4 lymphocytes with cerebriform nuclei invading the epidermis
  in Pautrier microabscesses; similar cells may circulate.
per_100k: 0.8
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.2, middle: 0.8, old: 1}
female_share: 0.38
course: [months, years]
findings:
  rash: 0.92
  skin_plaques: 0.8
  itching: 0.78
  skin_scaling: 0.72
  skin_erythema: 0.65
  truncal_rash: 0.62
  skin_nodule: 0.28
  erythroderma: 0.18
  lymphadenopathy: 0.3
  eczematous_rash: 0.25
  topical_steroid: 0.3
  hypopigmentation: 0.12
  pautrier_microabscesses: 0.88
  atypical_lymphocytes: 0.3
  weight_loss: 0.12
  hypercalcaemia: 0.01
settled_by: [Skin biopsy with T-cell receptor studies, Blood flow cytometry]
treatments: [medication, radiotherapy, chemotherapy]
