# Model-written; not reviewed by a clinician.
name: Polymorphic light eruption
synonyms: [Polymorphous light eruption]
icd10cm: L56.4
urgency: routine
department: dermatology
summary: >-
  A young woman develops an itchy rash hours to two days after the first strong sun of spring or a sunny holiday, as in
  earlier years. Red papules, small vesicles or plaques cover the upper chest, forearms and backs of the hands, often
  sparing the face, and fade within a week without scarring. Antinuclear antibodies are negative.
per_100k: 40
age: {newborn: 0, infant: 0.01, child: 0.25, teen: 0.6, young: 1, middle: 0.5, old: 0.15}
female_share: 0.75
course: [hours, days]
findings:
  rash: 0.98
  itching: 0.88
  photosensitivity: 0.75
  sun_exposure: 0.85
  sun_exposed_distribution: 0.88
  papules: 0.8
  skin_erythema: 0.75
  vesicles: 0.22
  skin_plaques: 0.25
  seasonal_symptoms: 0.45
  episodic_symptoms: 0.45
  fair_skin: 0.4
  family_similar_illness: 0.15
  antinuclear_antibody: 0.06
  joint_pain: 0.02
  skin_scarring: 0.01
  fever: 0.01
settled_by: [Clinical diagnosis, Antinuclear antibodies]
treatments: [lifestyle, medication]
