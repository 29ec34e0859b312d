# Model-written; not reviewed by a clinician.
name: Hidradenitis suppurativa
synonyms: [Acne inversa, Verneuil disease]
icd10cm: L73.2
urgency: routine
department: dermatology
summary: >-
  An obese young woman who smokes has years of recurrent, painful, deep nodules and abscesses in the axillae, groin,
  perineum and under the breasts. They rupture and drain foul-smelling pus, then heal with interconnecting sinus tracts,
  double-ended comedones and rope-like scars. Previous drainage and antibiotics gave only brief relief. Fever is
  unusual.
per_100k: 25
age: {newborn: 0, infant: 0, child: 0.03, teen: 0.5, young: 1, middle: 0.4, old: 0.05}
female_share: 0.74
course: [months, years]
findings:
  axillary_groin_nodules: 0.88
  painful_skin_lesion: 0.85
  skin_nodule: 0.88
  purulent_skin_drainage: 0.65
  sinus_tracts: 0.55
  skin_scarring: 0.55
  recurrent_abscesses: 0.5
  intertriginous_rash: 0.35
  obesity: 0.62
  smoking: 0.58
  fluctuant_swelling: 0.3
  comedones: 0.25
  fever: 0.06
settled_by: [Clinical diagnosis]
treatments: [antibiotics, surgery, immunotherapy]
