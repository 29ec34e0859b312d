# Model-written; not reviewed by a clinician.
name: Atopic dermatitis
synonyms: [Atopic eczema, Eczema, Infantile eczema, Flexural eczema]
icd10cm: L20.9
urgency: routine
department: dermatology
implies: atopy
summary: >-
  An infant, child or young adult with asthma, allergic rhinitis or a family history of allergy has a relapsing,
  intensely itchy rash that disturbs sleep. Infants have red, weeping, crusted patches on the cheeks, scalp and extensor
  limbs, sparing the diaper area. Older patients have dry, scaly, excoriated and lichenified plaques in the antecubital
  and popliteal fossae and on the neck. IgE and eosinophils may be raised.
per_100k: 1000
age: {newborn: 0.05, infant: 1, child: 0.7, teen: 0.3, young: 0.2, middle: 0.1, old: 0.08}
female_share: 0.52
course: [weeks, months, years]
findings:
  rash: 0.97
  itching: 0.96
  eczematous_rash: 0.6
  flexural_rash: 0.55
  dry_skin: 0.65
  skin_erythema: 0.7
  skin_scaling: 0.55
  lichenification: 0.4
  excoriations: 0.5
  facial_rash: 0.35
  extensor_rash: 0.2
  atopy: 0.6
  known_asthma: 0.3
  family_atopy: 0.5
  family_asthma: 0.3
  papules: 0.3
  skin_plaques: 0.3
  crusting: 0.2
  weeping_skin: 0.15
  nocturnal_itch: 0.3
  raised_ige: 0.5
  eosinophilia: 0.25
  spongiosis: 0.5
  fever: 0.02
settled_by: [Clinical diagnosis]
treatments: [medication, lifestyle]
