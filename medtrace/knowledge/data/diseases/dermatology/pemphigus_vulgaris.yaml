# Model-written; not reviewed by a clinician.
name: Pemphigus vulgaris
synonyms: [Pemphigus]
icd10cm: L10.0
urgency: urgent
department: dermatology
summary: >-
  An adult of 40 to 60 has weeks of painful mouth erosions that make eating difficult, followed by flaccid blisters on
  the trunk and scalp that rupture easily and leave raw, crusted erosions. Gentle rubbing separates the epidermis.
  Biopsy shows suprabasal acantholysis with a row of tombstone basal cells, and immunofluorescence shows net-like
  intercellular IgG. Desmoglein antibodies are present.
per_100k: 0.6
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.05, young: 0.5, middle: 1, old: 0.6}
female_share: 0.57
course: [weeks, months]
findings:
  flaccid_bullae: 0.78
  skin_bullae: 0.88
  oral_ulcers: 0.88
  skin_erosions: 0.8
  nikolsky_sign: 0.78
  painful_skin_lesion: 0.65
  mouth_pain: 0.55
  crusting: 0.35
  truncal_rash: 0.55
  odynophagia: 0.28
  weight_loss: 0.22
  acantholysis: 0.92
  desmoglein_antibody: 0.9
  itching: 0.12
  tense_bullae: 0.03
  fever: 0.06
settled_by: [Skin biopsy with direct immunofluorescence, Desmoglein antibodies]
treatments: [medication, immunotherapy]
