# Model-written; not reviewed by a clinician.
name: Mucormycosis
synonyms: [Zygomycosis, Rhinocerebral mucormycosis, Rhino-orbital-cerebral mucormycosis, Rhizopus infection]
icd10cm: B46.5
urgency: emergency
department: infectious_diseases
summary: >-
  A patient with diabetic ketoacidosis, poorly controlled diabetes or neutropenia has rapidly worsening facial pain,
  headache, fever and bloody nasal discharge. There is a black necrotic eschar on the turbinates or palate, with
  periorbital swelling, proptosis, ophthalmoplegia, facial numbness and vision loss. CT shows sinus opacification with
  bone destruction. Biopsy shows broad, ribbon-like, nonseptate hyphae branching at right angles.
per_100k: 0.3
age: {newborn: 0.03, infant: 0.02, child: 0.1, teen: 0.25, young: 0.6, middle: 1, old: 0.8}
female_share: 0.37
course: [days]
findings:
  diabetes: 0.75
  hyperglycaemia: 0.7
  ketosis: 0.38
  poor_glycaemic_control: 0.45
  neutropenia: 0.18
  fever: 0.68
  facial_pressure: 0.6
  headache: 0.58
  black_nasal_eschar: 0.65
  eschar: 0.45
  facial_swelling: 0.45
  eyelid_swelling: 0.42
  proptosis: 0.38
  ophthalmoplegia: 0.35
  vision_loss: 0.3
  facial_numbness: 0.22
  purulent_nasal_discharge: 0.35
  confusion: 0.28
  sinus_opacification: 0.7
  mucor_hyphae: 0.9
  facial_pain: 0.55
  periorbital_pain: 0.4
settled_by: [Nasal endoscopy with urgent biopsy, CT or MRI of sinuses]
treatments: [surgery, medication]
