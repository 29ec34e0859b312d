# Model-written; not reviewed by a clinician.
name: Visceral leishmaniasis
synonyms: [Kala-azar, Leishmania donovani infection, Black fever]
icd10cm: B55.0
urgency: urgent
department: infectious_diseases
summary: >-
  Months after sandfly bites in India, Sudan, Brazil or the Mediterranean, a patient has prolonged spiking fever, weight
  loss, weakness and abdominal fullness. There is massive splenomegaly, hepatomegaly, pallor and gray darkening of the
  skin. Labs show pancytopenia, low albumin and polyclonal hypergammaglobulinemia. Bone marrow or splenic aspirate shows
  macrophages containing amastigotes.
per_100k: 0.08
age: {newborn: 0, infant: 0.5, child: 1, teen: 0.7, young: 0.9, middle: 0.5, old: 0.2}
female_share: 0.36
course: [weeks, months]
findings:
  fever: 0.96
  prolonged_fever: 0.55
  weight_loss: 0.8
  fatigue: 0.7
  splenomegaly: 0.96
  massive_splenomegaly: 0.55
  hepatosplenomegaly: 0.65
  pallor: 0.55
  pancytopenia: 0.72
  low_haemoglobin: 0.92
  leucopenia: 0.78
  thrombocytopenia: 0.72
  hyperpigmentation: 0.25
  lymphadenopathy: 0.22
  raised_igg: 0.5
  low_albumin: 0.5
  south_asia_exposure: 0.4
  africa_exposure: 0.3
  tropical_exposure: 0.88
  fly_bite: 0.28
  amastigotes: 0.92
settled_by: [Marrow or splenic aspirate, rK39 serology]
treatments: [medication]
