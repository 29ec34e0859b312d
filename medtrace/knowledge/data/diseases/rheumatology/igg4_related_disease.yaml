# Model-written; not reviewed by a clinician.
name: IgG4-related disease
synonyms: [Autoimmune pancreatitis, IgG4-related sclerosing cholangitis, Mikulicz disease]
icd10cm: D89.84
urgency: routine
department: rheumatology
summary: >-
  An older man has months of painless swelling of the submandibular, parotid or lacrimal glands, or painless jaundice
  and weight loss with a diffusely enlarged, sausage-shaped pancreas. Lymphadenopathy and retroperitoneal fibrosis may
  occur. Serum IgG4 is raised. Biopsy shows a lymphoplasmacytic infiltrate rich in IgG4-positive cells, storiform
  fibrosis and obliterative phlebitis.
per_100k: 1.2
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.02, young: 0.15, middle: 0.8, old: 1}
female_share: 0.33
course: [weeks, months, years]
findings:
  raised_igg4: 0.75
  storiform_fibrosis: 0.7
  raised_igg: 0.55
  submandibular_swelling: 0.3
  parotid_swelling: 0.18
  eyelid_swelling: 0.15
  proptosis: 0.08
  lymphadenopathy: 0.35
  painless_jaundice: 0.25
  pancreatic_mass: 0.22
  weight_loss: 0.35
  abdominal_pain: 0.25
  raised_alp: 0.3
  eosinophilia: 0.25
  raised_ige: 0.35
  low_complement: 0.2
  hydronephrosis: 0.1
  atopy: 0.3
  dry_mouth: 0.15
  fever: 0.03
settled_by: [Biopsy with IgG4 staining, Serum IgG4, CT of the chest and abdomen]
treatments: [medication, immunotherapy]
