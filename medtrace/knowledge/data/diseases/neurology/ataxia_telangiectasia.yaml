# Model-written; not reviewed by a clinician.
name: Ataxia-telangiectasia
synonyms: [Louis-Bar syndrome, Ataxia telangiectasia syndrome]
icd10cm: G11.3
urgency: routine
department: neurology
summary: >-
  A young child becomes progressively unsteady after learning to walk, with slurred speech and difficulty starting eye
  movements. Dilated vessels appear on the conjunctivae, ears and face by school age, and there are recurrent sinus and
  lung infections and a high risk of lymphoma. Alpha-fetoprotein is raised, IgA and lymphocytes are low, and MRI shows
  cerebellar atrophy.
per_100k: 0.2
age: {newborn: 0, infant: 0.15, child: 1, teen: 0.15, young: 0.02, middle: 0, old: 0}
female_share: 0.5
course: [months, years]
findings:
  ataxia: 0.97
  telangiectasia: 0.85
  recurrent_sinopulmonary_infections: 0.68
  recurrent_chest_infections: 0.5
  raised_afp: 0.92
  low_iga: 0.68
  low_igg: 0.3
  lymphopenia: 0.5
  cerebellar_atrophy: 0.65
  dysarthria: 0.52
  nystagmus: 0.35
  recurrent_falls: 0.4
  red_eye: 0.25
  motor_delay: 0.3
  chorea: 0.2
  pes_cavus: 0.03
settled_by: [Alpha-fetoprotein and immunoglobulins, ATM gene test]
treatments: [supportive, physiotherapy, immunotherapy]
