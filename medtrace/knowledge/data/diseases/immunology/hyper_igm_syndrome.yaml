# Model-written; not reviewed by a clinician.
name: Hyper-IgM syndrome
synonyms: [CD40 ligand deficiency, X-linked hyper-IgM syndrome, Hyperimmunoglobulin M syndrome, CD40L deficiency]
icd10cm: D80.5
urgency: urgent
department: immunology
summary: >-
  A boy in the first two years of life has recurrent severe sinus, ear and lung infections, Pneumocystis pneumonia, and
  chronic Cryptosporidium diarrhea with poor growth. IgM is normal or high while IgG, IgA and IgE are very low. B-cell
  and T-cell numbers are normal, neutropenia is common, and activated T cells lack CD40 ligand.
per_100k: 0.08
age: {newborn: 0.03, infant: 1, child: 0.55, teen: 0.05, young: 0.01, middle: 0, old: 0}
female_share: 0.1
course: [months]
findings:
  raised_igm: 0.78
  low_igg: 0.97
  low_iga: 0.92
  cd40l_defect: 0.85
  recurrent_infections: 0.96
  recurrent_sinopulmonary_infections: 0.75
  recurrent_chest_infections: 0.65
  pneumocystis_detected: 0.38
  chronic_diarrhoea: 0.38
  acid_fast_oocysts: 0.18
  neutropenia: 0.42
  failure_to_thrive: 0.45
  affected_male_relatives: 0.25
  low_b_cells: 0.02
  low_igm: 0.02
settled_by: [Serum immunoglobulins, CD40 ligand expression]
treatments: [immunotherapy, antibiotics]
