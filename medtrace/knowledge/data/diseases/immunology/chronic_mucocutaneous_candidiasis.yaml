# Model-written; not reviewed by a clinician.
name: Chronic mucocutaneous candidiasis
synonyms: [Familial chronic mucocutaneous candidiasis, Autoimmune polyendocrine syndrome type 1, APECED]
icd10cm: B37.2
urgency: routine
department: immunology
summary: >-
  A child has had persistent or recurrent oral thrush, candidal diaper and skin rashes and thickened, discolored nails
  since infancy, but handles bacterial and viral infections normally and grows well. Hypoparathyroidism or adrenal
  insufficiency may develop. Lymphocyte counts and immunoglobulins are normal, HIV testing is negative, and skin testing
  shows no reaction to Candida antigen.
per_100k: 0.1
age: {newborn: 0.05, infant: 0.8, child: 1, teen: 0.4, young: 0.15, middle: 0.02, old: 0}
female_share: 0.5
course: [months, years]
findings:
  recurrent_candidiasis: 0.96
  oral_thrush: 0.88
  candida_seen: 0.8
  thick_discoloured_nails: 0.58
  rash: 0.55
  nappy_rash: 0.3
  angular_cheilitis: 0.28
  hypocalcaemia: 0.28
  low_pth: 0.25
  low_cortisol: 0.18
  family_similar_illness: 0.25
  low_t_cells: 0.03
  low_igg: 0.02
  hiv_test: 0.01
settled_by: [Fungal culture, STAT1 and AIRE gene tests]
treatments: [medication]
