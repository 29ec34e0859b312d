# Model-written; not reviewed by a clinician.
name: Cutaneous small vessel vasculitis
synonyms: [Leukocytoclastic vasculitis, Hypersensitivity vasculitis, Hypersensitivity angiitis,
  Cutaneous leukocytoclastic angiitis, Leukocytoclastic angiitis]
icd10cm: M31.0
urgency: urgent
department: dermatology
implies: leucocytoclastic_vasculitis
summary: >-
  One to three weeks after starting an antibiotic or other drug, or after an infection, an adult develops crops of
  burning or itchy, raised, nonblanching purple papules on both lower legs, sometimes with blisters, mild fever and
  arthralgia. Platelets, urinalysis and ANCA are normal. Biopsy shows neutrophils, nuclear dust and fibrinoid necrosis
  in the walls of small dermal vessels.
per_100k: 4
age: {newborn: 0, infant: 0.005, child: 0.05, teen: 0.3, young: 1, middle: 1, old: 0.8}
female_share: 0.52
course: [days, weeks]
findings:
  palpable_purpura: 0.95
  leg_rash: 0.9
  petechiae: 0.58
  new_medication: 0.45
  antibiotic: 0.35
  itching: 0.32
  painful_skin_lesion: 0.32
  joint_pain: 0.3
  fever: 0.2
  recent_viral_illness: 0.2
  raised_esr: 0.5
  leucocytoclastic_vasculitis: 0.94
  necrotising_arteritis: 0.3
  thrombocytopenia: 0.02
  anca: 0.03
  haematuria: 0.06
settled_by: [Skin biopsy, Urinalysis]
treatments: [supportive, medication]
