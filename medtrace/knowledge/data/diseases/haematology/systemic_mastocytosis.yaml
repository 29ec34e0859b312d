# Model-written; not reviewed by a clinician.
name: Mastocytosis
synonyms: [Systemic mastocytosis, Urticaria pigmentosa, Cutaneous mastocytosis, Mast cell disease]
icd10cm: D47.02
urgency: routine
department: haematology
summary: >-
  A patient has recurrent attacks of flushing, itching, abdominal cramps, diarrhea, palpitations and fainting, triggered
  by alcohol, stings, opioids or heat. Red-brown macules on the trunk swell into wheals when stroked. Peptic ulcers,
  osteoporosis and splenomegaly occur. Baseline tryptase is high, and skin or marrow biopsy shows clusters of
  spindle-shaped mast cells with a KIT mutation.
per_100k: 0.8
age: {newborn: 0.1, infant: 0.6, child: 0.3, teen: 0.2, young: 0.8, middle: 1, old: 0.7}
female_share: 0.53
course: [months, years]
findings:
  raised_tryptase: 0.9
  mast_cell_infiltrate: 0.92
  flushing: 0.65
  itching: 0.72
  darier_sign: 0.6
  macules: 0.55
  hyperpigmentation: 0.45
  urticaria: 0.45
  diarrhoea: 0.45
  abdominal_pain: 0.45
  syncope: 0.22
  hypotension: 0.2
  episodic_symptoms: 0.55
  splenomegaly: 0.2
  osteoporosis: 0.18
  raised_5hiaa: 0.01
  nausea: 0.28
  maculopapular_rash: 0.5
settled_by: [Serum tryptase, Marrow or skin biopsy with KIT test]
treatments: [medication]
