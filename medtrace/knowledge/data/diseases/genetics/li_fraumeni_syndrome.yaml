# Model-written; not reviewed by a clinician.
name: Li-Fraumeni syndrome
synonyms: [Germline TP53 mutation syndrome, SBLA syndrome, Sarcoma breast leukemia adrenal syndrome]
icd10cm: Z15.09
urgency: routine
department: genetics
summary: >-
  A child or young adult has a sarcoma, very early breast cancer, a brain tumor, leukemia or an adrenocortical
  carcinoma, often as a second primary cancer. Several close relatives over successive generations had these same
  cancers before age forty-five. Germline testing shows a TP53 mutation.
per_100k: 0.2
age: {newborn: 0, infant: 0.2, child: 0.7, teen: 0.8, young: 1, middle: 0.3, old: 0.02}
female_share: 0.6
course: [months, years]
findings:
  family_cancer: 0.93
  cancer: 0.75
  tp53_mutation: 0.95
  family_breast_cancer: 0.55
  breast_lump: 0.3
  bony_mass: 0.22
  soft_tissue_mass: 0.22
  sarcoma_histology: 0.28
  malignant_osteoid: 0.16
  brain_mass: 0.15
  adrenal_mass: 0.12
  polyposis: 0.01
settled_by: [Germline TP53 test]
treatments: [observation, surgery]
