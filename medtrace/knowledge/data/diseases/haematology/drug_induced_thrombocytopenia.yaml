# Model-written; not reviewed by a clinician.
name: Drug-induced thrombocytopenia
synonyms: [Drug-induced immune thrombocytopenia, Quinine-induced thrombocytopenia, DITP]
icd10cm: D69.59
urgency: urgent
department: haematology
summary: >-
  Five to fourteen days after starting quinine, trimethoprim-sulfamethoxazole, vancomycin, linezolid or an
  anticonvulsant, or hours after a glycoprotein IIb/IIIa inhibitor, an adult has abrupt petechiae, bruising and mucosal
  bleeding. Platelets are often below 20,000 with otherwise normal counts and clotting times. The count recovers within
  a week of stopping the drug.
per_100k: 2
age: {newborn: 0, infant: 0.02, child: 0.1, teen: 0.15, young: 0.4, middle: 0.8, old: 1}
female_share: 0.52
course: [days]
findings:
  thrombocytopenia: 0.99
  severe_thrombocytopenia: 0.7
  new_medication: 0.75
  petechiae: 0.75
  easy_bruising: 0.55
  gum_bleeding: 0.3
  epistaxis: 0.3
  sulfonamide: 0.25
  quinine: 0.18
  vancomycin: 0.12
  linezolid: 0.06
  anticonvulsant: 0.12
  schistocytes: 0.02
  prolonged_pt: 0.03
  splenomegaly: 0.02
settled_by: [Platelet count after stopping the drug, Drug-dependent platelet antibodies]
treatments: [supportive]
