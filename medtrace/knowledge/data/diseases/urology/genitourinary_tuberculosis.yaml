# Model-written; not reviewed by a clinician.
name: Genitourinary tuberculosis
synonyms: [Renal tuberculosis, Urogenital tuberculosis, Urinary tract tuberculosis]
icd10cm: A18.10
urgency: routine
department: urology
is_a: tuberculosis
summary: >-
  An adult from an endemic country or with past tuberculosis has months of frequency, dysuria, hematuria and flank pain
  that do not respond to antibiotics, sometimes with a hard beaded epididymis. Urinalysis shows persistent pyuria with
  sterile routine cultures. Imaging shows moth-eaten calyces, renal calcification, ureteral strictures and a small
  contracted bladder. Early morning urine cultures grow Mycobacterium tuberculosis.
per_100k: 0.3
age: {newborn: 0, infant: 0, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.7}
female_share: 0.38
course: [months]
findings:
  sterile_pyuria: 0.82
  pyuria: 0.88
  urinary_frequency: 0.62
  dysuria: 0.52
  haematuria: 0.58
  flank_pain: 0.38
  fever: 0.28
  weight_loss: 0.32
  night_sweats: 0.22
  known_tuberculosis: 0.35
  immigrant: 0.52
  positive_tuberculosis_test: 0.88
  hydronephrosis: 0.42
  nephrocalcinosis: 0.25
  scrotal_swelling: 0.14
  urine_nitrites: 0.04
settled_by: [Three early morning urine mycobacterial cultures, CT urogram]
treatments: [antibiotics, surgery]
