# Model-written; not reviewed by a clinician.
name: Langerhans cell histiocytosis
synonyms: [Histiocytosis X, Eosinophilic granuloma, Hand-Schüller-Christian disease, Letterer-Siwe disease, LCH]
icd10cm: C96.6
urgency: urgent
department: oncology
summary: >-
  A young child has a tender skull or long-bone swelling, a stubborn scaly seborrheic rash on the scalp and groin,
  recurrent draining ears, and sometimes polyuria from diabetes insipidus, proptosis or hepatosplenomegaly. Radiographs
  show punched-out lytic lesions. Biopsy shows cells with grooved nuclei positive for CD1a, S100 and langerin, with
  tennis-racket Birbeck granules on electron microscopy.
per_100k: 0.5
age: {newborn: 0.3, infant: 0.9, child: 1, teen: 0.25, young: 0.12, middle: 0.04, old: 0.01}
female_share: 0.4
course: [weeks, months]
findings:
  birbeck_granules: 0.95
  lytic_bone_lesion: 0.8
  bone_pain: 0.5
  rash: 0.5
  scalp_rash: 0.3
  skin_scaling: 0.3
  localised_swelling: 0.3
  recurrent_ear_infections: 0.22
  ear_discharge: 0.18
  polyuria: 0.22
  polydipsia: 0.22
  proptosis: 0.1
  lymphadenopathy: 0.25
  hepatosplenomegaly: 0.18
  fever: 0.25
  low_haemoglobin: 0.2
  greasy_scale: 0.2
  papules: 0.28
settled_by: [Biopsy with CD1a and langerin stains, Skeletal survey]
treatments: [chemotherapy, surgery]
