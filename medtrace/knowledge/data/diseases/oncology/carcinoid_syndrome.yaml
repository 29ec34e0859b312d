# Model-written; not reviewed by a clinician.
name: Carcinoid syndrome
synonyms: [Intestinal neuroendocrine tumor, Metastatic carcinoid tumor, Midgut carcinoid]
icd10cm: E34.00
urgency: urgent
department: oncology
summary: >-
  A middle-aged adult has months of episodic facial flushing provoked by alcohol or stress, watery diarrhea, cramps,
  wheezing and weight loss. Examination may show facial telangiectasias, hepatomegaly and a tricuspid murmur with edema.
  Urinary 5-HIAA and chromogranin A are raised. Imaging shows a small ileal tumor with liver metastases, made of nests
  of uniform neuroendocrine cells.
per_100k: 1.2
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.3, middle: 0.9, old: 1}
female_share: 0.5
course: [months, years]
findings:
  episodic_flushing: 0.85
  flushing: 0.92
  chronic_diarrhoea: 0.72
  watery_diarrhoea: 0.62
  colicky_pain: 0.45
  wheeze: 0.45
  dyspnoea: 0.3
  palpitations: 0.28
  weight_loss: 0.45
  telangiectasia: 0.18
  left_lower_sternal_murmur: 0.3
  tricuspid_leak: 0.25
  peripheral_oedema: 0.18
  hepatomegaly: 0.3
  raised_5hiaa: 0.82
  raised_chromogranin: 0.45
  multiple_liver_lesions: 0.58
  neuroendocrine_histology: 0.4
  fever: 0.02
  severe_hypertension: 0.03
settled_by: ["24-hour urinary 5-HIAA", CT and somatostatin receptor imaging]
treatments: [medication, surgery]
