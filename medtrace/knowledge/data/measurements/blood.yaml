# Model-written; not reviewed by a clinician.
fetal_heart_rate:
  name: Fetal heart rate
  synonyms: [foetal heart rate, fetal heart tones, fetal pulse, fetal HR, foetal HR, fetal heart, fetal heartbeat]
  abbreviations: [FHR, FHT, FHTs]
  loinc: ["55283-6"]
  patterns: ['\b(?-i:FH) (?=[6-9]\d|1\d\d)#']   # a smaller number is a fundal height
  unit: "/min"
  units:
    - {spellings: ["/min", per minute, "/minute", per min, bpm, beats/min, beats per minute, beats/minute, "{beats}/min"], scale: 1, plausible: [40, 260]}
  limits:
    - {term: fetal_tachycardia, at_least: 161}
    - {term: fetal_distress, below: 110}

white_cell_count:
  name: White cell count
  synonyms: [white blood cell count, white blood cells, white count, leukocyte count, leucocyte count, leukocytes,
    WBC count]
  abbreviations: [WBC, WCC]
  patterns:   # a count written as 18.2>7.1<45: white cells, haemoglobin and platelets
    - '#(?= ?> ?\d\d?\.\d(?:/[\d.]{2,4})? ?< ?\d)'
  loinc: ["6690-2", "26464-8", "804-5"]
  unit: "×10^9/L"
  units:
    - {spellings: ["x10^9/L", x109/L, x10⁹/L, "x10*9/L", "10^9/L", "10*9/L", "10*3/µL", "10^3/µL", "x10^3/µL", x10³/µL, x103/µL, x10E3/µL, "x10^3/mm3", x10³/mm³, x103/mm3, K/µL, K/mm3, thousand/µL, "/nL"], scale: 1, plausible: [0.1, 499]}
    - {spellings: ["/mm3", "/mm³", "/mm^3", "/µL", "/mcL", cells/mm3, cells/mm³, "cells/mm^3", cells/µL, cells/mcL, per mm3, per µL, "{cells}/µL"], scale: 0.001, plausible: [500, 900000]}
  limits:
    - term: leucocytosis
      at_least: 11.5
      by_patient: [{under: 0.02, limit: 30}, {under: 0.08, limit: 20}, {under: 2, limit: 17.5}, {under: 6, limit: 15.5},
        {under: 12, limit: 13.5}]
    - term: marked_leucocytosis
      at_least: 25
      by_patient: [{under: 0.08, limit: 35}]
    - {term: extreme_leucocytosis, at_least: 50}
    - term: leucopenia
      below: 4
      by_patient: [{under: 2, limit: 5.5}, {under: 12, limit: 4.5}]

haemoglobin:
  name: Haemoglobin
  synonyms: [hemoglobin, haemocue, hemocue]
  abbreviations: [Hb, Hgb, HGB]
  patterns: ['\d ?> ?(?=\d\d?\.\d(?:/[\d.]{2,4})? ?< ?\d)#(?=[ /<])']
  loinc: ["718-7", "59260-0", "30313-1", "30350-3", "20509-6"]
  unit: g/dL
  units:
    - {spellings: [g/dL, gm/dL, g%], scale: 1, plausible: [1, 25]}
    - {spellings: [g/L], scale: 0.1, plausible: [26, 250], system: si}
    - {spellings: [mmol/L], scale: 1.611, plausible: [1, 15], assumed: false}
  limits:
    - term: low_haemoglobin
      below: 12
      by_patient: [{under: 0.08, limit: 13.5}, {under: 0.5, limit: 9.5}, {under: 2, limit: 10.5},
        {under: 12, limit: 11.2}, {under: 15, limit: 12}, {sex: M, limit: 13}]
    - {term: severe_anaemia, below: 8}
    - term: raised_haemoglobin
      at_least: 16.5
      by_patient: [{under: 0.08, limit: 22}, {under: 0.25, limit: 18}, {sex: M, limit: 17.6}]

haematocrit:
  name: Haematocrit
  synonyms: [hematocrit, packed cell volume]
  abbreviations: [Hct, HCT]
  loinc: ["4544-3", "20570-8"]
  unit: "%"
  units:
    - {spellings: ["%", percent], scale: 1, plausible: [6, 80]}
    - {spellings: [L/L], scale: 100, plausible: [0.06, 0.8]}
  limits:
    - term: low_haemoglobin
      below: 36
      by_patient: [{under: 0.08, limit: 41}, {under: 0.5, limit: 28}, {under: 2, limit: 32}, {under: 12, limit: 34},
        {under: 15, limit: 36}, {sex: M, limit: 39}]
    - {term: severe_anaemia, below: 24}
    - term: raised_haemoglobin
      at_least: 50
      by_patient: [{under: 0.08, limit: 65}, {under: 0.25, limit: 55}, {sex: M, limit: 53}]

red_cell_count:
  name: Red cell count
  synonyms: [red blood cell count, erythrocyte count, RBC count]
  abbreviations: [RBC]
  loinc: ["789-8"]
  unit: "×10^12/L"
  units:
    - {spellings: ["x10^12/L", "10^12/L", "10*12/L", "10*6/µL", "x10^6/µL", "x10^6/mm3", million/mm3, million/mm³, "million/mm^3", million/µL, M/µL], scale: 1, plausible: [0.8, 9]}

mean_corpuscular_volume:
  name: Mean corpuscular volume
  synonyms: [mean cell volume]
  abbreviations: [MCV]
  loinc: ["787-2", "30428-7"]
  unit: fL
  units:
    - {spellings: [fL, µm3, µm³, "µm^3"], scale: 1, plausible: [45, 150]}
  limits:
    - term: microcytosis
      below: 80
      by_patient: [{under: 0.08, limit: 95}, {under: 2, limit: 70}, {under: 6, limit: 74}, {under: 12, limit: 77}]
    - term: macrocytosis
      at_least: 101
      by_patient: [{under: 0.08, limit: 125}, {under: 0.25, limit: 112}, {under: 6, limit: 92}]

mean_corpuscular_haemoglobin:
  name: Mean corpuscular haemoglobin
  synonyms: [mean corpuscular hemoglobin]
  abbreviations: [MCH]
  loinc: ["785-6"]
  unit: pg
  units:
    - {spellings: [pg, pg/cell], scale: 1, plausible: [10, 50]}
  limits:
    - term: hypochromia
      below: 26
      by_patient: [{under: 6, limit: 23}]

mchc:
  name: Mean corpuscular haemoglobin concentration
  synonyms: [mean corpuscular hemoglobin concentration]
  abbreviations: [MCHC]
  loinc: ["786-4"]
  unit: g/dL
  units:
    - {spellings: [g/dL, "%", "% Hb/cell"], scale: 1, plausible: [20, 45]}
    - {spellings: [g/L], scale: 0.1, plausible: [200, 450]}
  limits:
    - {term: raised_mchc, at_least: 36.1}
    - {term: low_mchc, below: 31}

red_cell_distribution_width:
  name: Red cell distribution width
  synonyms: [red blood cell distribution width, erythrocyte distribution width]
  abbreviations: [RDW]
  loinc: ["788-0"]
  unit: "%"
  units:
    - {spellings: ["%", percent], scale: 1, plausible: [9, 35]}
  limits:
    - {term: raised_rdw, at_least: 15}

reticulocyte_percent:
  name: Reticulocyte count
  synonyms: [reticulocytes, retic count, retics]
  loinc: ["4679-7", "17849-1"]
  unit: "%"
  units:
    - {spellings: ["%", percent], scale: 1, plausible: [0, 50]}
  limits:
    - term: reticulocytosis
      at_least: 2.5
      by_patient: [{under: 0.02, limit: 7}]
    - {term: low_reticulocytes, below: 0.5}

platelet_count:
  name: Platelet count
  synonyms: [platelets, thrombocyte count, thrombocytes, plats]
  abbreviations: [PLT, Plt, Plts]
  patterns: ['\d ?> ?\d\d?\.\d(?:/[\d.]{2,4})? ?< ?#']
  loinc: ["777-3", "26515-7", "778-1"]
  unit: "×10^9/L"
  units:
    - {spellings: ["x10^9/L", x109/L, x10⁹/L, "x10*9/L", "10^9/L", "10*9/L", "10*3/µL", "10^3/µL", "x10^3/µL", x10³/µL, x103/µL, x10E3/µL, "x10^3/mm3", x10³/mm³, x103/mm3, K/µL, K/mm3, thousand/µL, "/nL"], scale: 1, plausible: [1, 1999]}
    - {spellings: ["/mm3", "/mm³", "/mm^3", "/µL", "/mcL", cells/mm3, cells/mm³, "cells/mm^3", cells/µL, cells/mcL, per mm3, per µL, "{cells}/µL"], scale: 0.001, plausible: [2000, 4000000]}
  limits:
    - {term: thrombocytopenia, below: 150}
    - {term: severe_thrombocytopenia, below: 50}
    - term: thrombocytosis
      at_least: 450
      by_patient: [{under: 2, limit: 550}]
    - {term: marked_thrombocytosis, at_least: 750}

neutrophil_count:
  name: Absolute neutrophil count
  synonyms: [neutrophils, neutrophil count, absolute neutrophils, segmented neutrophils, neuts, neut, neutrophil]
  abbreviations: [ANC]
  loinc: ["751-8", "26499-4", "753-4"]
  unit: "×10^9/L"
  units:
    - {spellings: ["x10^9/L", x109/L, x10⁹/L, "x10*9/L", "10^9/L", "10*9/L", "10*3/µL", "10^3/µL", "x10^3/µL", x10³/µL, x103/µL, x10E3/µL, "x10^3/mm3", x10³/mm³, x103/mm3, K/µL, K/mm3, thousand/µL, "/nL"], scale: 1, plausible: [0, 100]}
    - {spellings: ["/mm3", "/mm³", "/mm^3", "/µL", "/mcL", cells/mm3, cells/mm³, "cells/mm^3", cells/µL, cells/mcL, per mm3, per µL, "{cells}/µL"], scale: 0.001, plausible: [25, 200000]}
  limits:
    - term: neutrophilia
      at_least: 7.8
      by_patient: [{under: 0.08, limit: 20}, {under: 6, limit: 8.6}]
    - term: neutropenia
      below: 1.5
      by_patient: [{under: 1, limit: 1}]
    - {term: severe_neutropenia, below: 0.5}

neutrophil_percent:
  name: Neutrophil percentage
  synonyms: [neutrophils, neutrophil count, segmented neutrophils, segs, polymorphonuclear cells, polys, neuts, neut]
  abbreviations: [PMN, PMNs]
  loinc: ["770-8", "26511-6"]
  unit: "%"
  units:
    - {spellings: ["%", percent], scale: 1, plausible: [0, 100]}
  limits:
    - {term: neutrophilia, at_least: 76}

band_percent:
  name: Band forms
  synonyms: [bands, band neutrophils]
  loinc: ["764-1", "26508-2"]
  unit: "%"
  units:
    - {spellings: ["%", percent], scale: 1, plausible: [0, 80]}
  limits:
    - {term: left_shift, at_least: 8}

lymphocyte_count:
  name: Absolute lymphocyte count
  synonyms: [lymphocytes, lymphocyte count, absolute lymphocytes, lymphs]
  abbreviations: [ALC]
  loinc: ["731-0", "26474-7"]
  unit: "×10^9/L"
  units:
    - {spellings: ["x10^9/L", x109/L, x10⁹/L, "x10*9/L", "10^9/L", "10*9/L", "10*3/µL", "10^3/µL", "x10^3/µL", x10³/µL, x103/µL, x10E3/µL, "x10^3/mm3", x10³/mm³, x103/mm3, K/µL, K/mm3, thousand/µL, "/nL"], scale: 1, plausible: [0, 500]}
    - {spellings: ["/mm3", "/mm³", "/mm^3", "/µL", "/mcL", cells/mm3, cells/mm³, "cells/mm^3", cells/µL, cells/mcL, per mm3, per µL, "{cells}/µL"], scale: 0.001, plausible: [6, 500000]}
  limits:
    - term: lymphocytosis
      at_least: 4.5
      by_patient: [{under: 2, limit: 11}, {under: 6, limit: 8.5}, {under: 12, limit: 6.5}]
    - term: lymphopenia
      below: 1
      by_patient: [{under: 2, limit: 2.8}, {under: 6, limit: 1.5}]

lymphocyte_percent:
  name: Lymphocyte percentage
  synonyms: [lymphocytes, lymphocyte count, lymphs]
  loinc: ["736-9", "26478-8"]
  unit: "%"
  units:
    - {spellings: ["%", percent], scale: 1, plausible: [0, 100]}
  limits:
    - term: lymphocytosis
      at_least: 50
      by_patient: [{under: 4, limit: 72}, {under: 10, limit: 58}]

monocyte_count:
  name: Absolute monocyte count
  synonyms: [monocytes, monocyte count, monos]
  loinc: ["742-7"]
  unit: "×10^9/L"
  units:
    - {spellings: ["x10^9/L", x109/L, x10⁹/L, "x10*9/L", "10^9/L", "10*9/L", "10*3/µL", "10^3/µL", "x10^3/µL", x10³/µL, x103/µL, x10E3/µL, "x10^3/mm3", x10³/mm³, x103/mm3, K/µL, K/mm3, thousand/µL, "/nL"], scale: 1, plausible: [0, 50]}
    - {spellings: ["/mm3", "/mm³", "/mm^3", "/µL", "/mcL", cells/mm3, cells/mm³, "cells/mm^3", cells/µL, cells/mcL, per mm3, per µL, "{cells}/µL"], scale: 0.001, plausible: [2, 50000]}
  limits:
    - term: monocytosis
      at_least: 1.1
      by_patient: [{under: 2, limit: 2}]

monocyte_percent:
  name: Monocyte percentage
  synonyms: [monocytes, monocyte count, monos]
  loinc: ["5905-5"]
  unit: "%"
  units:
    - {spellings: ["%", percent], scale: 1, plausible: [0, 90]}
  limits:
    - {term: monocytosis, at_least: 13}

eosinophil_count:
  name: Absolute eosinophil count
  synonyms: [eosinophils, eosinophil count, eos]
  abbreviations: [AEC]
  loinc: ["711-2"]
  unit: "×10^9/L"
  units:
    - {spellings: ["x10^9/L", x109/L, x10⁹/L, "x10*9/L", "10^9/L", "10*9/L", "10*3/µL", "10^3/µL", "x10^3/µL", x10³/µL, x103/µL, x10E3/µL, "x10^3/mm3", x10³/mm³, x103/mm3, K/µL, K/mm3, thousand/µL, "/nL"], scale: 1, plausible: [0, 100]}
    - {spellings: ["/mm3", "/mm³", "/mm^3", "/µL", "/mcL", cells/mm3, cells/mm³, "cells/mm^3", cells/µL, cells/mcL, per mm3, per µL, "{cells}/µL"], scale: 0.001, plausible: [1, 100000]}
  limits:
    - {term: eosinophilia, at_least: 0.55}
    - {term: marked_eosinophilia, at_least: 1.5}

eosinophil_percent:
  name: Eosinophil percentage
  synonyms: [eosinophils, eosinophil count, eos]
  loinc: ["713-8"]
  unit: "%"
  units:
    - {spellings: ["%", percent], scale: 1, plausible: [0, 95]}
  limits:
    - {term: eosinophilia, at_least: 6}
    - {term: marked_eosinophilia, at_least: 18}

basophil_count:
  name: Absolute basophil count
  synonyms: [basophils, basophil count]
  loinc: ["704-7"]
  unit: "×10^9/L"
  units:
    - {spellings: ["x10^9/L", x109/L, x10⁹/L, "x10*9/L", "10^9/L", "10*9/L", "10*3/µL", "10^3/µL", "x10^3/µL", x10³/µL, x103/µL, x10E3/µL, "x10^3/mm3", x10³/mm³, x103/mm3, K/µL, K/mm3, thousand/µL, "/nL"], scale: 1, plausible: [0, 30]}
    - {spellings: ["/mm3", "/mm³", "/mm^3", "/µL", "/mcL", cells/mm3, cells/mm³, "cells/mm^3", cells/µL, cells/mcL, per mm3, per µL, "{cells}/µL"], scale: 0.001, plausible: [1, 30000]}
  limits:
    - {term: basophilia, at_least: 0.25}

basophil_percent:
  name: Basophil percentage
  synonyms: [basophils, basophil count]
  loinc: ["706-2"]
  unit: "%"
  units:
    - {spellings: ["%", percent], scale: 1, plausible: [0, 50]}
  limits:
    - {term: basophilia, at_least: 2.5}

cd4_count:
  name: CD4 count
  synonyms: [CD4 cell count, CD4+ count, CD4+ cell count, CD4+ T-cell count, CD4 T-cell count, CD4+ T-lymphocyte count]
  abbreviations: [CD4]
  loinc: ["24467-3"]
  unit: "/mm3"
  units:
    - {spellings: ["/mm3", "/mm³", "/mm^3", "/µL", "/mcL", cells/mm3, cells/mm³, "cells/mm^3", cells/µL, cells/mcL, per mm3, per µL, "{cells}/µL"], scale: 1, plausible: [0, 4000]}
  limits:
    - term: low_cd4_count
      below: 200
      by_patient: [{under: 1, limit: 750}, {under: 6, limit: 500}]

haemoglobin_a2:
  name: Haemoglobin A2
  synonyms: [hemoglobin A2, Hb A2]
  abbreviations: [HbA2]
  unit: "%"
  units:
    - {spellings: ["%", percent], scale: 1, plausible: [0, 12]}
  limits:
    - {term: raised_hba2, at_least: 3.6}

haptoglobin:
  name: Haptoglobin
  loinc: ["4542-7"]
  unit: mg/dL
  units:
    - {spellings: [mg/dL, mg%], scale: 1, plausible: [0, 700]}
    - {spellings: [g/L], scale: 100, plausible: [0, 7]}
  limits:
    - term: low_haptoglobin
      below: 35
      by_patient: [{under: 0.5, limit: null}]

c_reactive_protein:
  name: C-reactive protein
  abbreviations: [CRP, hs-CRP]
  loinc: ["1988-5", "30522-7", "71426-1"]
  unit: mg/L
  units:
    - {spellings: [mg/L], scale: 1, plausible: [0, 700]}
    - {spellings: [mg/dL, mg%], scale: 10, plausible: [0, 70], system: conventional}
  limits:
    - {term: raised_crp, at_least: 10}
    - {term: marked_crp, at_least: 100}

erythrocyte_sedimentation_rate:
  name: Erythrocyte sedimentation rate
  synonyms: [sed rate, sedimentation rate]
  abbreviations: [ESR]
  loinc: ["4537-7", "30341-2"]
  unit: mm/h
  units:
    - {spellings: [mm/h, mm/hr, mm/hour, mm per hour], scale: 1, plausible: [0, 170]}
  limits:
    - term: raised_esr
      at_least: 30
      by_patient: [{under: 18, limit: 20}]
    - {term: marked_esr, at_least: 70}

procalcitonin:
  name: Procalcitonin
  abbreviations: [PCT]
  loinc: ["33959-8"]
  unit: ng/mL
  units:
    - {spellings: [ng/mL, µg/L, mcg/L], scale: 1, plausible: [0, 500]}
  limits:
    - {term: raised_procalcitonin, at_least: 0.25}

prothrombin_time:
  name: Prothrombin time
  synonyms: [protime]
  abbreviations: [PT]
  loinc: ["5902-2"]
  unit: s
  units:
    - {spellings: [s, sec, secs, seconds], scale: 1, plausible: [8, 150]}
  limits:
    - term: prolonged_pt
      at_least: 15.5
      by_patient: [{under: 0.08, limit: 17.5}]

inr:
  name: International normalised ratio
  synonyms: [international normalized ratio]
  abbreviations: [INR]
  loinc: ["6301-6", "34714-6"]
  unit: ""
  units:
    - {spellings: [], scale: 1, plausible: [0.7, 20]}
  limits:
    - term: prolonged_pt
      at_least: 1.35
      by_patient: [{under: 0.08, limit: 1.7}]
    - {term: marked_inr, at_least: 4.5}

partial_thromboplastin_time:
  name: Partial thromboplastin time
  synonyms: [activated partial thromboplastin time]
  abbreviations: [PTT, aPTT, APTT]
  loinc: ["14979-9", "3173-2"]
  unit: s
  units:
    - {spellings: [s, sec, secs, seconds], scale: 1, plausible: [15, 250]}
  limits:
    - term: prolonged_aptt
      at_least: 41
      by_patient: [{under: 0.08, limit: 55}]

thrombin_time:
  name: Thrombin time
  loinc: ["3243-3"]
  unit: s
  units:
    - {spellings: [s, sec, secs, seconds], scale: 1, plausible: [8, 200]}
  limits:
    - {term: prolonged_thrombin_time, at_least: 22}

bleeding_time:
  name: Bleeding time
  unit: min
  units:
    - {spellings: [min, mins, minutes], scale: 1, plausible: [1, 40]}
  limits:
    - {term: prolonged_bleeding_time, at_least: 8.5}

fibrinogen:
  name: Fibrinogen
  loinc: ["3255-7"]
  unit: mg/dL
  units:
    - {spellings: [mg/dL, mg%], scale: 1, plausible: [15, 1400]}
    - {spellings: [g/L], scale: 100, plausible: [0.1, 14]}
  limits:
    - {term: low_fibrinogen, below: 170}

d_dimer:
  name: D-dimer
  synonyms: [ddimer, D-dimer DDU, D-dimer FEU]
  loinc: ["48065-7", "48066-5", "48058-2", "48067-3"]
  unit: ng/mL
  units:
    - {spellings: [ng/mL, µg/L, mcg/L, ng/mL FEU, µg/L FEU, ng FEU/mL, µg FEU/L], scale: 1, plausible: [50, 100000]}
    - {spellings: [mg/L, µg/mL, mcg/mL, mg/L FEU, µg/mL FEU, mg FEU/L, µg FEU/mL], scale: 1000, plausible: [0, 49]}
    # Results are in fibrinogen-equivalent units (FEU). A D-dimer unit (DDU) is two of those.
    - {spellings: [ng/mL DDU, µg/L DDU, ng DDU/mL, µg DDU/L, "ng{DDU}/mL", "µg{DDU}/L", ng/mL, µg/L], scale: 2, plausible: [25, 50000], implied_by: [DDU, "48066-5", "48058-2"], assumed: false}
    - {spellings: [mg/L DDU, µg/mL DDU, mg DDU/L, µg DDU/mL, "mg{DDU}/L", "µg{DDU}/mL", mg/L, µg/mL], scale: 2000, plausible: [0, 24], implied_by: [DDU, "48066-5", "48058-2"], assumed: false}
  limits:
    - {term: raised_d_dimer, at_least: 500}

bnp:
  name: B-type natriuretic peptide
  synonyms: [brain natriuretic peptide]
  abbreviations: [BNP]
  loinc: ["30934-4", "42637-9"]
  unit: pg/mL
  units:
    - {spellings: [pg/mL, ng/L], scale: 1, plausible: [1, 30000]}
  limits:
    - {term: raised_natriuretic_peptide, at_least: 100}

nt_probnp:
  name: NT-proBNP
  synonyms: [NT-pro-BNP, NTproBNP, proBNP, pro-BNP, N-terminal pro-B-type natriuretic peptide,
    N-terminal pro-brain natriuretic peptide]
  loinc: ["33762-6"]
  unit: pg/mL
  units:
    - {spellings: [pg/mL, ng/L], scale: 1, plausible: [1, 100000]}
  limits:
    - {term: raised_natriuretic_peptide, at_least: 300}

troponin:
  name: Troponin
  synonyms: [troponin I, troponin T, trop, high-sensitivity troponin, hs-troponin, hs-trop, hs-troponin T, hs-troponin I, trops, high-sensitivity troponin T, high-sensitivity troponin I]
  abbreviations: [TnI, TnT, cTnI, cTnT, hs-cTnI, hs-cTnT, hsTnT, hsTnI]
  loinc: ["10839-9", "6598-7", "89579-7", "67151-1", "42757-5", "49563-0", "48425-3"]
  unit: ng/L
  units:
    - {spellings: [pg/mL, ng/L], scale: 1, plausible: [1, 200000], implied_by: [hs, hsTnT, hsTnI, sensitivity, "89579-7", "67151-1"]}
    - {spellings: [ng/mL, µg/L, mcg/L], scale: 1000, plausible: [0, 200]}
  limits:
    - {term: raised_troponin, at_least: 40}

ck_mb:
  name: Creatine kinase MB
  synonyms: [creatine kinase-MB]
  abbreviations: [CK-MB, CKMB]
  loinc: ["13969-1"]
  unit: ng/mL
  units:
    - {spellings: [ng/mL, µg/L, mcg/L], scale: 1, plausible: [0, 1000]}
  limits:
    - {term: raised_troponin, at_least: 7, denies: false}

creatine_kinase:
  name: Creatine kinase
  synonyms: [creatine phosphokinase, creatinine kinase, creatinine phosphokinase]
  abbreviations: [CK, CPK]
  loinc: ["2157-6"]
  unit: U/L
  units:
    - {spellings: [U/L, IU/L, units/L, "[IU]/L"], scale: 1, plausible: [5, 900000]}
  limits:
    - term: raised_ck
      at_least: 220
      by_patient: [{under: 0.08, limit: 700}, {sex: M, limit: 300}]
    - {term: marked_ck, at_least: 1500}

qrs_duration:
  name: QRS duration
  synonyms: [QRS interval, QRS width]
  abbreviations: [QRS]
  loinc: ["8633-0"]
  unit: ms
  units:
    - {spellings: [ms, msec, milliseconds], scale: 1, plausible: [50, 300]}
    - {spellings: [s, sec, secs, seconds], scale: 1000, plausible: [0.05, 0.3]}
  limits:
    - {term: wide_qrs, at_least: 120}

ankle_brachial_index:
  name: Ankle-brachial index
  synonyms: [ankle-brachial pressure index]
  abbreviations: [ABI, ABPI]
  sided: true
  unit: ""
  units:
    - {spellings: [], scale: 1, plausible: [0.1, 1.8]}
  limits:
    - {term: low_ankle_brachial_index, below: 0.9}

intraocular_pressure:
  name: Intraocular pressure
  abbreviations: [IOP]
  sided: true
  unit: mmHg
  units:
    - {spellings: [mmHg, "mm[Hg]", torr], scale: 1, plausible: [2, 90]}
  limits:
    - {term: raised_iop, at_least: 22}

sodium:
  name: Sodium
  abbreviations: [Na, Na+]
  loinc: ["2951-2", "2947-0", "32717-1", "39791-9"]
  unit: mmol/L
  units:
    - {spellings: [mmol/L, mEq/L, mM], scale: 1, plausible: [95, 200]}
  limits:
    - {term: hyponatraemia, below: 135}
    - {term: severe_hyponatraemia, below: 125}
    - {term: hypernatraemia, at_least: 147}

potassium:
  name: Potassium
  abbreviations: [K, K+]
  unless_after: [vit, vitamin]
  loinc: ["2823-3", "6298-4", "32713-0", "39789-3"]
  unit: mmol/L
  units:
    - {spellings: [mmol/L, mEq/L, mM], scale: 1, plausible: [1.2, 10]}
  limits:
    - term: hyperkalaemia
      at_least: 5.5
      by_patient: [{under: 0.08, limit: 6.2}]
    - term: severe_hyperkalaemia
      at_least: 6.5
      by_patient: [{under: 0.08, limit: 7.2}]
    - {term: hypokalaemia, below: 3.5}
    - {term: severe_hypokalaemia, below: 2.8}

chloride:
  name: Chloride
  abbreviations: [Cl, Cl-, "Cl−", "Cl–"]
  loinc: ["2075-0", "2069-3"]
  unit: mmol/L
  units:
    - {spellings: [mmol/L, mEq/L, mM], scale: 1, plausible: [55, 160]}
  limits:
    - {term: hyperchloraemia, at_least: 110}
    - {term: hypochloraemia, below: 95}

bicarbonate:
  name: Bicarbonate
  synonyms: [bicarb, total CO2, bic]
  abbreviations: [HCO3, HCO3-, "HCO3−", "HCO3–", TCO2]
  loinc: ["1963-8", "2028-9", "1960-4", "20565-8", "1959-6", "14627-4"]
  unit: mmol/L
  units:
    - {spellings: [mmol/L, mEq/L, mM], scale: 1, plausible: [2, 65]}
  limits:
    - term: metabolic_acidosis
      below: 21
      by_patient: [{under: 2, limit: 18}]
    - {term: severe_metabolic_acidosis, below: 13}
    - {term: raised_bicarbonate, at_least: 30}

anion_gap:
  name: Anion gap
  loinc: ["33037-3", "10466-1", "1863-0"]
  unit: mmol/L
  units:
    - {spellings: [mmol/L, mEq/L, mM], scale: 1, plausible: [0, 55]}
  limits:
    - {term: raised_anion_gap, at_least: 16}

calcium:
  name: Calcium
  synonyms: [corrected calcium]
  abbreviations: [Ca, Ca2+, Ca++]
  loinc: ["17861-6", "2000-8", "49765-1", "29265-6", "18281-6"]
  unit: mg/dL
  units:
    - {spellings: [mg/dL, mg%], scale: 1, plausible: [4.5, 22], system: conventional}
    - {spellings: [mmol/L], scale: 4.008, plausible: [0.9, 4.49], system: si}
  limits:
    - term: hypercalcaemia
      at_least: 10.6
      by_patient: [{under: 2, limit: 11.2}]
    - {term: severe_hypercalcaemia, at_least: 13}
    - term: hypocalcaemia
      below: 8.4
      by_patient: [{under: 0.08, limit: 7.6}]

ionised_calcium:
  name: Ionised calcium
  synonyms: [ionized calcium]
  abbreviations: [iCa]
  loinc: ["1994-3", "1995-0", "17864-0"]
  unit: mmol/L
  units:
    - {spellings: [mmol/L], scale: 1, plausible: [0.4, 2.4]}
    - {spellings: [mg/dL, mg%], scale: 0.2495, plausible: [2.41, 10]}
  limits:
    - {term: hypercalcaemia, at_least: 1.36}
    - {term: hypocalcaemia, below: 1.1}

phosphate:
  name: Phosphate
  synonyms: [phosphorus, phosphorous, phos]
  abbreviations: [PO4]
  loinc: ["2777-1", "14879-1"]
  unit: mg/dL
  units:
    - {spellings: [mg/dL, mg%], scale: 1, plausible: [0.3, 20], system: conventional}
    - {spellings: [mmol/L], scale: 3.097, plausible: [0.1, 6.5], system: si}
  limits:
    - term: hyperphosphataemia
      at_least: 4.8
      by_patient: [{under: 1, limit: 8}, {under: 12, limit: 6.2}, {under: 18, limit: 5.5}]
    - term: hypophosphataemia
      below: 2.6
      by_patient: [{under: 1, limit: 4.2}, {under: 12, limit: 3.6}]

magnesium:
  name: Magnesium
  abbreviations: [Mg2+, Mg++]
  loinc: ["19123-9", "2601-3"]
  patterns: ['\b(?-i:Mg)[ :=]*(?=\d[.,]\d)#(?! ?(?:g|mg|mmol|mEq)\b)']
  unit: mg/dL
  units:
    - {spellings: [mg/dL, mg%], scale: 1, plausible: [0.3, 20], system: conventional}
    - {spellings: [mmol/L], scale: 2.431, plausible: [0.1, 8], system: si}
    - {spellings: [mEq/L], scale: 1.215, plausible: [0.2, 16], system: conventional}
  limits:
    - {term: hypomagnesaemia, below: 1.6}
    - {term: hypermagnesaemia, at_least: 2.8}

creatinine:
  name: Creatinine
  synonyms: [creat]
  abbreviations: [Cr, SCr]
  loinc: ["2160-0", "38483-4", "14682-9", "59826-8"]
  unit: mg/dL
  units:
    - {spellings: [mg/dL, mg%], scale: 1, plausible: [0.1, 24], system: conventional}
    - {spellings: [µmol/L, micromol/L, mcmol/L], scale: 0.011312, plausible: [25, 2200], system: si}
  limits:
    - term: raised_creatinine
      at_least: 1.4
      by_patient: [{under: 0.02, limit: 1.1}, {under: 2, limit: 0.55}, {under: 6, limit: 0.65},
        {under: 12, limit: 0.85}, {under: 16, limit: 1.1}, {sex: F, limit: 1.25}]
    - term: marked_creatinine
      at_least: 3
      by_patient: [{under: 12, limit: 2}]

urea:
  name: Urea
  synonyms: [blood urea nitrogen, urea nitrogen]
  abbreviations: [BUN, Ur]
  loinc: ["3094-0", "6299-2", "22664-7", "14937-7", "3091-6"]
  unit: mmol/L
  units:
    - {spellings: [mmol/L], scale: 1, plausible: [0.4, 120], implied_by: [urea, Ur], system: si}
    - {spellings: [mg/dL, mg%], scale: 0.357, plausible: [1, 300], implied_by: [BUN, nitrogen, "3094-0", "6299-2"], system: conventional}
    - {spellings: [mg/dL, mg%], scale: 0.1665, plausible: [25, 650], implied_by: [urea, Ur, "3091-6"], system: conventional}   # a bare 22 is in mmol/L
  limits:
    - term: raised_urea
      at_least: 7.8
      by_patient: [{over: 65, limit: 8.8}]

egfr:
  name: Glomerular filtration rate
  synonyms: [estimated glomerular filtration rate, creatinine clearance]
  abbreviations: [eGFR, GFR]
  loinc: ["33914-3", "62238-1", "98979-8", "48642-3", "48643-1", "69405-9", "77147-7"]
  unit: mL/min/1.73 m2
  units:
    - {spellings: [mL/min/1.73 m2, mL/min/1.73 m², "mL/min/{1.73_m2}", mL/min/1.73, mL/min, mL/minute], scale: 1, plausible: [1, 200]}
    - {spellings: [mL/s/1.73 m2, mL/s/1.73 m², "mL/s/{1.73_m2}", mL/s, mL/sec], scale: 60, plausible: [0.02, 3.3], assumed: false}
  limits:
    - term: raised_creatinine
      below: 60
      by_patient: [{under: 2, limit: null}]
    - term: marked_creatinine
      below: 20
      by_patient: [{under: 2, limit: null}]

urea_creatinine_ratio:
  name: BUN to creatinine ratio
  synonyms: [BUN/creatinine ratio, "BUN:creatinine ratio", BUN/Cr ratio, BUN/Cr]
  loinc: ["3097-3"]
  unit: ""
  units:
    - {spellings: [], scale: 1, plausible: [2, 100]}
  limits:
    - {term: raised_urea_creatinine_ratio, at_least: 21}

uric_acid:
  name: Uric acid
  synonyms: [urate]
  loinc: ["3084-1", "14933-6"]
  unit: mg/dL
  units:
    - {spellings: [mg/dL, mg%], scale: 1, plausible: [0.9, 40], system: conventional}
    - {spellings: [µmol/L, micromol/L, mcmol/L], scale: 0.01681, plausible: [41, 2400], system: si}
    - {spellings: [mmol/L], scale: 16.81, plausible: [0.04, 0.89]}
  limits:
    - term: hyperuricaemia
      at_least: 7.2
      by_patient: [{under: 12, limit: 6}]
    - term: low_uric_acid
      below: 2.5
      by_patient: [{under: 12, limit: 1.8}]

serum_osmolality:
  name: Serum osmolality
  synonyms: [osmolality, osmolarity, plasma osmolality]
  loinc: ["2692-2"]
  abbreviations: [osm]
  unit: mOsm/kg
  units:
    - {spellings: [mOsm/kg, mOsmol/kg, mOsm/kg H2O, mOsmol/kg H2O, mOsm/L, mOsmol/L, mmol/kg], scale: 1, plausible: [200, 480]}
  limits:
    - {term: raised_serum_osmolality, at_least: 300}
    - {term: low_serum_osmolality, below: 275}

osmolar_gap:
  name: Osmolar gap
  synonyms: [osmolal gap]
  unit: mOsm/kg
  units:
    - {spellings: [mOsm/kg, mOsmol/kg, mOsm/kg H2O, mOsmol/kg H2O, mOsm/L, mOsmol/L, mmol/kg], scale: 1, plausible: [0, 180]}
  limits:
    - {term: raised_osmolar_gap, at_least: 12}

blood_ph:
  name: Blood pH
  synonyms: [arterial pH, venous pH, serum pH]
  abbreviations: [pH, vpH]
  loinc: ["2744-1", "2746-6", "11558-4"]
  unit: ""
  units:
    - {spellings: ["[pH]"], scale: 1, plausible: [6.5, 7.9]}
  limits:
    - {term: acidaemia, below: 7.35}
    - {term: alkalaemia, at_least: 7.46}

carbon_dioxide_tension:
  name: Partial pressure of carbon dioxide
  synonyms: [PaCO2, PCO2]
  loinc: ["2019-8", "11557-6"]
  unit: mmHg
  units:
    - {spellings: [mmHg, "mm[Hg]", torr], scale: 1, plausible: [12, 150]}
    - {spellings: [kPa], scale: 7.50062, plausible: [1.5, 15.9], system: si}
  limits:
    - {term: hypercapnia, at_least: 46}
    - {term: hypocapnia, below: 35}

oxygen_tension:
  name: Partial pressure of oxygen
  synonyms: [PaO2, PO2]
  loinc: ["2703-7"]
  unit: mmHg
  units:
    - {spellings: [mmHg, "mm[Hg]", torr], scale: 1, plausible: [25, 650]}
    - {spellings: [kPa], scale: 7.50062, plausible: [3, 24.9], system: si}
  limits:
    - term: hypoxaemia
      below: 70
      by_patient: [{under: 0.08, limit: 50}]

lactate:
  name: Lactate
  synonyms: [lactic acid, lact, lac]
  loinc: ["2524-7", "32693-4", "2518-9", "2519-7", "14118-4"]
  unit: mmol/L
  units:
    - {spellings: [mmol/L, mEq/L, mM, mmol], scale: 1, plausible: [0.1, 30]}
    - {spellings: [mg/dL, mg%], scale: 0.111, plausible: [9, 270], system: conventional}   # a bare 4.5 is in mmol/L
  limits:
    - {term: raised_lactate, at_least: 2.2}
    - {term: marked_lactate, at_least: 5}

carboxyhaemoglobin:
  name: Carboxyhaemoglobin
  synonyms: [carboxyhemoglobin]
  abbreviations: [COHb]
  loinc: ["20563-3"]
  unit: "%"
  units:
    - {spellings: ["%", percent], scale: 1, plausible: [0, 80]}
  limits:
    - {term: raised_carboxyhaemoglobin, at_least: 10}

methaemoglobin:
  name: Methaemoglobin
  synonyms: [methemoglobin]
  abbreviations: [MetHb]
  loinc: ["2614-6"]
  unit: "%"
  units:
    - {spellings: ["%", percent], scale: 1, plausible: [0, 90]}
  limits:
    - {term: raised_methaemoglobin, at_least: 3}

glucose:
  name: Glucose
  synonyms: [blood sugar, blood glucose, fingerstick glucose, random glucose, fingerstick, capillary glucose, capillary blood glucose, finger stick, finger prick, fingerprick, glucometer, accucheck, gluc, sugar level, blood sugars]
  abbreviations: [BG, Glu, CBG, BGL, BSL, FSBG, FSG, RBS, RBG, GRBS]
  loinc: ["2345-7", "2339-0", "41653-7", "14749-6", "15074-8", "14743-9", "32016-8", "2340-8", "41652-9", "39480-9"]
  patterns:   # "BM 2" may be stools, and "sugar 2" spoons
    - '\b(?:(?-i:BMs?|BS)|sugars?)(?: (?:of|was|is|were|at|only|reading|now)){0,3}[ :=]*(?=\d\d|\d[.,]\d)#(?![/:]| ?[hdx]\b)'
  off_scale: {HI: ">500", Hi: ">500", LO: "<20", Lo: "<20"}   # the limits of common meters
  unit: mg/dL
  units:
    - {spellings: [mg/dL, mg%], scale: 1, plausible: [12, 2500], system: conventional}
    - {spellings: [mmol/L, mmol, mM], scale: 18.016, plausible: [0.3, 61], implied_by: [BM, BGL, BSL], system: si}
  limits:
    - {term: hyperglycaemia, at_least: 160}
    - {term: severe_hyperglycaemia, at_least: 300}
    - {term: extreme_hyperglycaemia, at_least: 600}
    - term: hypoglycaemia
      below: 62
      by_patient: [{under: 0.08, limit: 45}]

fasting_glucose:
  name: Fasting glucose
  synonyms: [fasting blood glucose, fasting plasma glucose, fasting serum glucose, fasting blood sugar]
  abbreviations: [FBG, FBS, FPG]
  loinc: ["1558-6", "14771-0"]
  unit: mg/dL
  units:
    - {spellings: [mg/dL, mg%], scale: 1, plausible: [12, 1500], system: conventional}
    - {spellings: [mmol/L], scale: 18.016, plausible: [0.5, 34.9], system: si}
  limits:
    - {term: hyperglycaemia, at_least: 115}
    - {term: severe_hyperglycaemia, at_least: 300}
    - term: hypoglycaemia
      below: 60
      by_patient: [{under: 0.08, limit: 45}]

hba1c:
  name: Haemoglobin A1c
  synonyms: [hemoglobin A1c, glycated hemoglobin, glycated haemoglobin, glycosylated hemoglobin, Hb A1c, HbA1c, HgbA1c,
    A1c]
  loinc: ["4548-4", "17856-6", "59261-8"]
  unit: "%"
  units:
    - {spellings: ["%", percent], scale: 1, plausible: [3, 20]}
    - {spellings: [mmol/mol], scale: 0.09148, offset: 2.152, plausible: [21, 195]}
  limits:
    - {term: raised_hba1c, at_least: 6.5}

beta_hydroxybutyrate:
  name: Beta-hydroxybutyrate
  synonyms: [β-hydroxybutyrate, blood ketones, ketones, serum ketones, capillary ketones]
  abbreviations: [BHB]
  loinc: ["6873-4"]
  unit: mmol/L
  units:
    - {spellings: [mmol/L], scale: 1, plausible: [0, 14]}
    - {spellings: [mg/dL, mg%], scale: 0.096, plausible: [0, 250], assumed: false}
  limits:
    - {term: ketosis, at_least: 1}

total_cholesterol:
  name: Total cholesterol
  synonyms: [cholesterol]
  loinc: ["2093-3", "14647-2"]
  unit: mg/dL
  units:
    - {spellings: [mg/dL, mg%], scale: 1, plausible: [31, 1500], system: conventional}
    - {spellings: [mmol/L], scale: 38.67, plausible: [0.5, 30], system: si}
  limits:
    - term: hypercholesterolaemia
      at_least: 230
      by_patient: [{under: 18, limit: 200}]
    - {term: marked_hypercholesterolaemia, at_least: 330}
    - {term: low_cholesterol, below: 90}

ldl_cholesterol:
  name: LDL cholesterol
  synonyms: [low-density lipoprotein, low-density lipoprotein cholesterol]
  abbreviations: [LDL, LDL-C]
  loinc: ["13457-7", "2089-1", "18262-6", "22748-8", "39469-2"]
  unit: mg/dL
  units:
    - {spellings: [mg/dL, mg%], scale: 1, plausible: [21, 1200], system: conventional}
    - {spellings: [mmol/L], scale: 38.67, plausible: [0.2, 20], system: si}
  limits:
    - term: hypercholesterolaemia
      at_least: 150
      by_patient: [{under: 18, limit: 130}]
    - {term: marked_hypercholesterolaemia, at_least: 220}

hdl_cholesterol:
  name: HDL cholesterol
  synonyms: [high-density lipoprotein, high-density lipoprotein cholesterol]
  abbreviations: [HDL, HDL-C]
  loinc: ["2085-9", "14646-4"]
  unit: mg/dL
  units:
    - {spellings: [mg/dL, mg%], scale: 1, plausible: [5, 160], system: conventional}
    - {spellings: [mmol/L], scale: 38.67, plausible: [0.1, 4.2], system: si}
  limits:
    - {term: low_hdl, below: 40}

triglycerides:
  name: Triglycerides
  abbreviations: [TG]
  loinc: ["2571-8", "14927-8"]
  unit: mg/dL
  units:
    - {spellings: [mg/dL, mg%], scale: 1, plausible: [15, 15000], system: conventional}
    - {spellings: [mmol/L], scale: 88.57, plausible: [0.1, 120], system: si}
  limits:
    - {term: hypertriglyceridaemia, at_least: 175}
    - {term: severe_hypertriglyceridaemia, at_least: 900}

alanine_aminotransferase:
  name: Alanine aminotransferase
  synonyms: [alanine transaminase]
  abbreviations: [ALT, SGPT]
  loinc: ["1742-6", "1743-4"]
  unit: U/L
  units:
    - {spellings: [U/L, IU/L, units/L, "[IU]/L"], scale: 1, plausible: [2, 30000]}
  limits:
    - {term: raised_transaminases, at_least: 55}
    - {term: marked_transaminases, at_least: 300}
    - {term: transaminases_over_1000, at_least: 1000}

aspartate_aminotransferase:
  name: Aspartate aminotransferase
  synonyms: [aspartate transaminase]
  abbreviations: [AST, SGOT]
  loinc: ["1920-8", "30239-8"]
  unit: U/L
  units:
    - {spellings: [U/L, IU/L, units/L, "[IU]/L"], scale: 1, plausible: [2, 40000]}
  limits:
    - term: raised_transaminases
      at_least: 55
      by_patient: [{under: 0.08, limit: 120}, {under: 2, limit: 75}]
    - {term: marked_transaminases, at_least: 300}
    - {term: transaminases_over_1000, at_least: 1000}

alkaline_phosphatase:
  name: Alkaline phosphatase
  synonyms: [alk phos]
  abbreviations: [ALP]
  loinc: ["6768-6"]
  unit: U/L
  units:
    - {spellings: [U/L, IU/L, units/L, "[IU]/L"], scale: 1, plausible: [3, 8000]}
  limits:
    - term: raised_alp
      at_least: 135
      by_patient: [{under: 1, limit: 470}, {under: 10, limit: 380}, {under: 16, limit: 480}, {under: 19, limit: 220}]
    - term: marked_alp
      at_least: 380
      by_patient: [{under: 16, limit: 900}]
    - term: low_alp
      below: 20
      by_patient: [{under: 14, limit: 70}]

gamma_glutamyl_transferase:
  name: Gamma-glutamyl transferase
  synonyms: [gamma-glutamyltransferase, gamma-glutamyl transpeptidase, γ-glutamyltransferase, γ-glutamyl transferase,
    gamma GT]
  abbreviations: [GGT, GGTP]
  loinc: ["2324-2"]
  unit: U/L
  units:
    - {spellings: [U/L, IU/L, units/L, "[IU]/L"], scale: 1, plausible: [2, 5000]}
  limits:
    - term: raised_ggt
      at_least: 65
      by_patient: [{under: 0.33, limit: 200}]

bilirubin:
  name: Total bilirubin
  synonyms: [bilirubin, bili]
  abbreviations: [TBili, TBIL]
  loinc: ["1975-2", "14631-6", "42719-5"]
  unit: mg/dL
  units:
    - {spellings: [mg/dL, mg%], scale: 1, plausible: [0.05, 60], system: conventional}
    - {spellings: [µmol/L, micromol/L, mcmol/L], scale: 0.05848, plausible: [3, 1000], system: si}
  limits:
    - term: raised_bilirubin
      at_least: 1.4
      by_patient: [{under: 0.04, limit: 5}, {under: 0.08, limit: 3}]
    - term: marked_bilirubin
      at_least: 6
      by_patient: [{under: 0.08, limit: 18}]

direct_bilirubin:
  name: Direct bilirubin
  synonyms: [conjugated bilirubin, "bilirubin, direct"]
  abbreviations: [DBili]
  loinc: ["1968-7", "14629-0"]
  unit: mg/dL
  units:
    - {spellings: [mg/dL, mg%], scale: 1, plausible: [0, 45], system: conventional}
    - {spellings: [µmol/L, micromol/L, mcmol/L], scale: 0.05848, plausible: [1, 750], system: si}
  limits:
    - term: raised_direct_bilirubin
      at_least: 0.8
      by_patient: [{under: 0.17, limit: 1.5}]

indirect_bilirubin:
  name: Indirect bilirubin
  synonyms: [unconjugated bilirubin, "bilirubin, indirect"]
  loinc: ["1971-1"]
  unit: mg/dL
  units:
    - {spellings: [mg/dL, mg%], scale: 1, plausible: [0, 55], system: conventional}
    - {spellings: [µmol/L, micromol/L, mcmol/L], scale: 0.05848, plausible: [1, 900], system: si}
  limits:
    - term: raised_indirect_bilirubin
      at_least: 1.3
      by_patient: [{under: 0.04, limit: 5}]

bile_acids:
  name: Bile acids
  loinc: ["14628-2"]
  unit: µmol/L
  units:
    - {spellings: [µmol/L, micromol/L, mcmol/L], scale: 1, plausible: [0, 600]}
  limits:
    - {term: raised_bile_acids, at_least: 11}

albumin:
  name: Albumin
  loinc: ["1751-7", "61151-7", "61152-5"]
  abbreviations: [Alb]
  unit: g/dL
  units:
    - {spellings: [g/dL, gm/dL, g%], scale: 1, plausible: [0.5, 6.5], system: conventional}
    - {spellings: [g/L], scale: 0.1, plausible: [7, 65], system: si}
  limits:
    - term: low_albumin
      below: 3.4
      by_patient: [{under: 0.25, limit: 2.7}]

total_protein:
  name: Total protein
  synonyms: [serum protein, "protein, total"]
  loinc: ["2885-2"]
  unit: g/dL
  units:
    - {spellings: [g/dL, gm/dL, g%], scale: 1, plausible: [2, 16], system: conventional}
    - {spellings: [g/L], scale: 0.1, plausible: [20, 160], system: si}
  limits:
    - {term: raised_total_protein, at_least: 8.6}
    - term: low_total_protein
      below: 5.8
      by_patient: [{under: 1, limit: 4.4}]

ammonia:
  name: Ammonia
  abbreviations: [NH3]
  loinc: ["16362-6"]
  unit: µmol/L
  units:
    - {spellings: [µmol/L, micromol/L, mcmol/L], scale: 1, plausible: [3, 3500]}
    - {spellings: [µg/dL, mcg/dL], scale: 0.587, plausible: [5, 6000]}
  limits:
    - term: hyperammonaemia
      at_least: 55
      by_patient: [{under: 0.08, limit: 110}]

lipase:
  name: Lipase
  loinc: ["3040-3"]
  unit: U/L
  units:
    - {spellings: [U/L, IU/L, units/L, "[IU]/L"], scale: 1, plausible: [2, 50000]}
  limits:
    - {term: raised_lipase, at_least: 160}
    - {term: marked_lipase, at_least: 450}

amylase:
  name: Amylase
  loinc: ["1798-8"]
  unit: U/L
  units:
    - {spellings: [U/L, IU/L, units/L, "[IU]/L"], scale: 1, plausible: [5, 20000]}
  limits:
    - {term: raised_lipase, at_least: 140}
    - {term: marked_lipase, at_least: 380}

lactate_dehydrogenase:
  name: Lactate dehydrogenase
  abbreviations: [LDH]
  loinc: ["2532-0", "14804-9"]
  unit: U/L
  units:
    - {spellings: [U/L, IU/L, units/L, "[IU]/L"], scale: 1, plausible: [30, 30000]}
  limits:
    - term: raised_ldh
      at_least: 280
      by_patient: [{under: 0.08, limit: 750}, {under: 2, limit: 450}, {under: 12, limit: 350}]

angiotensin_converting_enzyme:
  name: Serum angiotensin-converting enzyme
  synonyms: [serum ACE, ACE level, angiotensin-converting enzyme level]
  loinc: ["2742-5"]
  unit: U/L
  units:
    - {spellings: [U/L, IU/L, units/L, "[IU]/L"], scale: 1, plausible: [2, 500]}
  limits:
    - term: raised_ace
      at_least: 70
      by_patient: [{under: 18, limit: 110}]

caeruloplasmin:
  name: Caeruloplasmin
  synonyms: [ceruloplasmin]
  loinc: ["2064-4"]
  unit: mg/dL
  units:
    - {spellings: [mg/dL, mg%], scale: 1, plausible: [1, 100]}
    - {spellings: [g/L], scale: 100, plausible: [0.01, 0.99]}
    - {spellings: [mg/L], scale: 0.1, plausible: [10, 1000]}
  limits:
    - term: low_caeruloplasmin
      below: 19
      by_patient: [{under: 0.5, limit: null}]

sweat_chloride:
  name: Sweat chloride
  loinc: ["2077-6"]
  unit: mmol/L
  units:
    - {spellings: [mmol/L, mEq/L, mM], scale: 1, plausible: [2, 170]}
  limits:
    - {term: raised_sweat_chloride, at_least: 60}

tryptase:
  name: Tryptase
  loinc: ["21582-2"]
  unit: ng/mL
  units:
    - {spellings: [ng/mL, µg/L, mcg/L], scale: 1, plausible: [0, 1500]}
  limits:
    - {term: raised_tryptase, at_least: 12}

ferritin:
  name: Ferritin
  loinc: ["2276-4"]
  unit: ng/mL
  units:
    - {spellings: [ng/mL, µg/L, mcg/L], scale: 1, plausible: [1, 200000]}
  limits:
    - term: low_ferritin
      below: 20
      by_patient: [{under: 15, limit: 12}]
    - term: raised_ferritin
      at_least: 300
      by_patient: [{under: 0.25, limit: 600}, {sex: M, limit: 400}]
    - {term: marked_ferritin, at_least: 1000}

serum_iron:
  name: Serum iron
  synonyms: [iron]
  abbreviations: [Fe]
  loinc: ["2498-4", "14798-3"]
  unit: µg/dL
  units:
    - {spellings: [µg/dL, mcg/dL], scale: 1, plausible: [3, 5000], system: conventional}
    - {spellings: [µmol/L, micromol/L, mcmol/L], scale: 5.585, plausible: [0.5, 300], system: si}
  limits:
    - {term: low_serum_iron, below: 48}
    - {term: raised_serum_iron, at_least: 180}

total_iron_binding_capacity:
  name: Total iron-binding capacity
  synonyms: [iron-binding capacity]
  abbreviations: [TIBC]
  loinc: ["2500-7"]
  unit: µg/dL
  units:
    - {spellings: [µg/dL, mcg/dL], scale: 1, plausible: [111, 800], system: conventional}
    - {spellings: [µmol/L, micromol/L, mcmol/L], scale: 5.585, plausible: [15, 110], system: si}
  limits:
    - {term: raised_tibc, at_least: 420}
    - {term: low_tibc, below: 240}

transferrin:
  name: Transferrin
  loinc: ["3034-6"]
  unit: mg/dL
  units:
    - {spellings: [mg/dL, mg%], scale: 1, plausible: [40, 700]}
    - {spellings: [g/L], scale: 100, plausible: [0.4, 7]}
  limits:
    - {term: raised_tibc, at_least: 370}
    - {term: low_tibc, below: 190}

transferrin_saturation:
  name: Transferrin saturation
  synonyms: [iron saturation]
  abbreviations: [TSAT]
  loinc: ["2502-3"]
  unit: "%"
  units:
    - {spellings: ["%", percent], scale: 1, plausible: [1, 100]}
  limits:
    - {term: low_transferrin_saturation, below: 16}
    - {term: raised_transferrin_saturation, at_least: 52}

vitamin_b12:
  name: Vitamin B12
  synonyms: [cobalamin]
  abbreviations: [B12]
  loinc: ["2132-9", "14685-2"]
  unit: pg/mL
  units:
    - {spellings: [pg/mL, ng/L], scale: 1, plausible: [20, 4000]}
    - {spellings: [pmol/L], scale: 1.355, plausible: [15, 3000]}
  limits:
    - {term: low_b12, below: 200}

folate:
  name: Folate
  synonyms: [folic acid]
  loinc: ["2284-8"]
  unit: ng/mL
  units:
    - {spellings: [ng/mL, µg/L, mcg/L], scale: 1, plausible: [0.2, 50]}
    - {spellings: [nmol/L], scale: 0.4413, plausible: [0.5, 110]}
  limits:
    - {term: low_folate, below: 3}

vitamin_d:
  name: "25-hydroxyvitamin D"
  synonyms: [vitamin D, "25-OH vitamin D", "25(OH)D", calcidiol]
  loinc: ["1989-3", "62292-8"]
  unit: ng/mL
  units:
    - {spellings: [ng/mL, µg/L, mcg/L], scale: 1, plausible: [1, 900], system: conventional}
    - {spellings: [nmol/L], scale: 0.4006, plausible: [3, 2200], system: si}
  limits:
    - {term: low_vitamin_d, below: 20}
    - {term: raised_vitamin_d, at_least: 100}

methylmalonic_acid:
  name: Methylmalonic acid
  synonyms: [methylmalonate]
  abbreviations: [MMA]
  loinc: ["13964-2"]
  unit: µmol/L
  units:
    - {spellings: [µmol/L, micromol/L, mcmol/L], scale: 1, plausible: [0.03, 49]}
    - {spellings: [nmol/L], scale: 0.001, plausible: [50, 50000]}
  limits:
    - {term: raised_mma, at_least: 0.4}

homocysteine:
  name: Homocysteine
  loinc: ["13965-9"]
  unit: µmol/L
  units:
    - {spellings: [µmol/L, micromol/L, mcmol/L], scale: 1, plausible: [1, 500]}
  limits:
    - {term: raised_homocysteine, at_least: 16}

erythropoietin:
  name: Erythropoietin
  abbreviations: [EPO]
  loinc: ["15061-5"]
  unit: IU/L
  units:
    - {spellings: [IU/L, U/L, mIU/mL, mU/mL, "m[IU]/mL", "[IU]/L"], scale: 1, plausible: [0, 10000]}
  limits:
    - {term: raised_erythropoietin, at_least: 30}
    - {term: low_erythropoietin, below: 3.5}

tsh:
  name: Thyroid-stimulating hormone
  synonyms: [thyrotropin]
  abbreviations: [TSH]
  loinc: ["3016-3", "11580-8"]
  unit: mIU/L
  units:
    - {spellings: [mIU/L, mU/L, µU/mL, µIU/mL, "m[IU]/L", "µ[IU]/mL"], scale: 1, plausible: [0, 1000]}
  limits:
    - term: raised_tsh
      at_least: 5.1
      by_patient: [{under: 0.02, limit: 20}, {under: 0.25, limit: 9}]
    - {term: low_tsh, below: 0.35}

free_t4:
  name: Free thyroxine
  synonyms: [free T4, thyroxine, T4]
  abbreviations: [FT4, fT4]
  loinc: ["3024-7", "14920-3"]
  unit: ng/dL
  units:
    - {spellings: [ng/dL], scale: 1, plausible: [0.05, 7.9], system: conventional}
    - {spellings: [pmol/L], scale: 0.0777, plausible: [1, 150], system: si}
  limits:
    - term: raised_t4
      at_least: 1.9
      by_patient: [{under: 0.08, limit: 3}]
    - {term: low_t4, below: 0.75}

total_t4:
  name: Total thyroxine
  synonyms: [total T4, thyroxine, T4]
  loinc: ["3026-2"]
  unit: µg/dL
  units:
    - {spellings: [µg/dL, mcg/dL], scale: 1, plausible: [0.3, 35], system: conventional}
    - {spellings: [nmol/L], scale: 0.0777, plausible: [5, 450], system: si}
  limits:
    - term: raised_t4
      at_least: 12.5
      by_patient: [{under: 0.08, limit: 20}, {under: 1, limit: 16}]
    - {term: low_t4, below: 4.8}

free_t3:
  name: Free triiodothyronine
  synonyms: [free T3]
  abbreviations: [FT3, fT3]
  loinc: ["3051-0"]
  unit: pg/mL
  units:
    - {spellings: [pg/mL, ng/L], scale: 1, plausible: [0.3, 35]}
    - {spellings: [pmol/L], scale: 0.651, plausible: [0.5, 55]}
  limits:
    - term: raised_t3
      at_least: 4.6
      by_patient: [{under: 18, limit: 5.5}]
    - {term: low_t3, below: 2}

total_t3:
  name: Triiodothyronine
  synonyms: [total T3, T3]
  loinc: ["3053-6"]
  unit: ng/dL
  units:
    - {spellings: [ng/dL], scale: 1, plausible: [15, 1000]}
    - {spellings: [nmol/L], scale: 65.1, plausible: [0.2, 14]}
  limits:
    - term: raised_t3
      at_least: 200
      by_patient: [{under: 12, limit: 260}]
    - {term: low_t3, below: 75}

parathyroid_hormone:
  name: Parathyroid hormone
  synonyms: [intact PTH]
  abbreviations: [PTH, iPTH]
  loinc: ["2731-8"]
  unit: pg/mL
  units:
    - {spellings: [pg/mL, ng/L], scale: 1, plausible: [1, 5000]}
    - {spellings: [pmol/L], scale: 9.43, plausible: [0.1, 500]}
  limits:
    - {term: raised_pth, at_least: 66}
    - {term: low_pth, below: 12}

cortisol:
  name: Cortisol
  synonyms: [morning cortisol]
  loinc: ["2143-6", "9813-7", "14675-3"]
  unit: µg/dL
  units:
    - {spellings: [µg/dL, mcg/dL], scale: 1, plausible: [0, 150], system: conventional}
    - {spellings: [nmol/L], scale: 0.03625, plausible: [5, 4200], system: si}
  limits:
    - {term: raised_cortisol, at_least: 26}
    - {term: low_cortisol, below: 5}

acth:
  name: Adrenocorticotropic hormone
  synonyms: [corticotropin]
  abbreviations: [ACTH]
  loinc: ["2141-0"]
  unit: pg/mL
  units:
    - {spellings: [pg/mL, ng/L], scale: 1, plausible: [0, 5000]}
    - {spellings: [pmol/L], scale: 4.541, plausible: [0, 1100]}
  limits:
    - {term: raised_acth, at_least: 65}
    - {term: low_acth, below: 7}

aldosterone:
  name: Aldosterone
  loinc: ["1763-2"]
  unit: ng/dL
  units:
    - {spellings: [ng/dL], scale: 1, plausible: [0, 400]}
    - {spellings: [pmol/L], scale: 0.03605, plausible: [20, 11000]}
  limits:
    - term: raised_aldosterone
      at_least: 22
      by_patient: [{under: 1, limit: 90}]
    - {term: low_aldosterone, below: 3}

renin_activity:
  name: Plasma renin activity
  synonyms: [renin, renin activity]
  abbreviations: [PRA]
  loinc: ["2915-7"]
  unit: ng/mL/h
  units:
    - {spellings: [ng/mL/h, ng/mL/hr, ng/mL/hour], scale: 1, plausible: [0, 100]}
  limits:
    - term: raised_renin
      at_least: 5
      by_patient: [{under: 1, limit: 35}, {under: 6, limit: 11}]
    - {term: low_renin, below: 0.6}

prolactin:
  name: Prolactin
  abbreviations: [PRL]
  loinc: ["2842-3"]
  unit: ng/mL
  units:
    - {spellings: [ng/mL, µg/L, mcg/L], scale: 1, plausible: [0.5, 20000]}
    - {spellings: [mIU/L, mU/L], scale: 0.0472, plausible: [20, 400000]}
  limits:
    - term: raised_prolactin
      at_least: 28
      by_patient: [{sex: M, limit: 20}]

fsh:
  name: Follicle-stimulating hormone
  abbreviations: [FSH]
  loinc: ["15067-2"]
  unit: IU/L
  units:
    - {spellings: [IU/L, U/L, mIU/mL, mU/mL, "m[IU]/mL", "[IU]/L"], scale: 1, plausible: [0, 250]}
  limits:
    - term: raised_fsh
      at_least: 25
      by_patient: [{under: 9, limit: 7}, {sex: M, limit: 15}]
    - term: low_fsh
      below: 1.5
      by_patient: [{under: 13, limit: null}]

lh:
  name: Luteinising hormone
  synonyms: [luteinizing hormone]
  abbreviations: [LH]
  loinc: ["10501-5"]
  unit: IU/L
  units:
    - {spellings: [IU/L, U/L, mIU/mL, mU/mL, "m[IU]/mL", "[IU]/L"], scale: 1, plausible: [0, 250]}
  limits:
    - term: raised_lh
      at_least: 20
      by_patient: [{under: 9, limit: 1}, {sex: M, limit: 12}]
    - term: low_lh
      below: 1.3
      by_patient: [{under: 13, limit: null}]

testosterone:
  name: Testosterone
  synonyms: [total testosterone]
  loinc: ["2986-8"]
  unit: ng/dL
  units:
    - {spellings: [ng/dL], scale: 1, plausible: [1, 4000]}
    - {spellings: [nmol/L], scale: 28.84, plausible: [0.05, 140]}
    - {spellings: [ng/mL, µg/L, mcg/L], scale: 100, plausible: [0.01, 40]}
  limits:
    - term: raised_testosterone
      at_least: 1100
      by_patient: [{under: 9, limit: 25}, {sex: F, limit: 70}]
    - term: low_testosterone
      below: 280
      by_patient: [{under: 16, limit: null}, {sex: F, limit: null}]

oestradiol:
  name: Oestradiol
  synonyms: [estradiol]
  loinc: ["2243-4"]
  unit: pg/mL
  units:
    - {spellings: [pg/mL, ng/L], scale: 1, plausible: [1, 10000]}
    - {spellings: [pmol/L], scale: 0.2724, plausible: [4, 37000]}
  limits:
    - term: raised_oestradiol
      at_least: 500
      by_patient: [{under: 8, limit: 20}, {sex: M, limit: 55}]
    - term: low_oestradiol
      below: 20
      by_patient: [{under: 13, limit: null}, {sex: M, limit: null}]

dhea_sulfate:
  name: Dehydroepiandrosterone sulfate
  synonyms: [DHEA sulfate]
  abbreviations: [DHEAS, DHEA-S]
  loinc: ["2191-5"]
  unit: µg/dL
  units:
    - {spellings: [µg/dL, mcg/dL], scale: 1, plausible: [1, 4000]}
    - {spellings: [µmol/L, micromol/L, mcmol/L], scale: 36.85, plausible: [0.05, 100]}
  limits:
    - term: raised_dheas
      at_least: 430
      by_patient: [{under: 9, limit: 100}, {sex: M, limit: 600}]

hydroxyprogesterone:
  name: "17-hydroxyprogesterone"
  synonyms: ["17-OH progesterone"]
  abbreviations: ["17-OHP"]
  loinc: ["1668-3"]
  unit: ng/dL
  units:
    - {spellings: [ng/dL], scale: 1, plausible: [3, 100000]}
    - {spellings: [nmol/L], scale: 33.05, plausible: [0.1, 3000]}
  limits:
    - term: raised_17ohp
      at_least: 300
      by_patient: [{under: 0.08, limit: 650}]

igf1:
  name: Insulin-like growth factor 1
  synonyms: [somatomedin C]
  abbreviations: [IGF-1, IGF-I, IGF1]
  loinc: ["2484-4"]
  unit: ng/mL
  units:
    - {spellings: [ng/mL, µg/L, mcg/L], scale: 1, plausible: [5, 2500]}
  limits:
    - term: raised_igf1
      at_least: 360
      by_patient: [{under: 9, limit: 400}, {under: 21, limit: 750}]
    - term: low_igf1
      below: 60
      by_patient: [{under: 6, limit: 20}]

insulin:
  name: Serum insulin
  synonyms: [insulin level, plasma insulin, fasting insulin]
  loinc: ["20448-7"]
  unit: µU/mL
  units:
    - {spellings: [µU/mL, µIU/mL, mU/L, mIU/L, "µ[IU]/mL"], scale: 1, plausible: [0, 3000]}
    - {spellings: [pmol/L], scale: 0.144, plausible: [0, 20000]}
  limits:
    - {term: raised_insulin, at_least: 25}

c_peptide:
  name: C-peptide
  loinc: ["1986-9"]
  unit: ng/mL
  units:
    - {spellings: [ng/mL, µg/L, mcg/L], scale: 1, plausible: [0, 50]}
    - {spellings: [nmol/L], scale: 3.02, plausible: [0, 17]}
  limits:
    - {term: raised_c_peptide, at_least: 4}
    - {term: low_c_peptide, below: 0.5}

gastrin:
  name: Gastrin
  loinc: ["2333-3"]
  unit: pg/mL
  units:
    - {spellings: [pg/mL, ng/L], scale: 1, plausible: [5, 100000]}
  limits:
    - {term: raised_gastrin, at_least: 150}

calcitonin:
  name: Calcitonin
  loinc: ["1992-7"]
  unit: pg/mL
  units:
    - {spellings: [pg/mL, ng/L], scale: 1, plausible: [0, 100000]}
  limits:
    - {term: raised_calcitonin, at_least: 15}

hcg:
  name: Human chorionic gonadotropin
  synonyms: [beta-hCG, β-hCG, b-hCG, beta-human chorionic gonadotropin]
  abbreviations: [hCG, HCG, bHCG]
  loinc: ["19080-1", "21198-7"]
  unit: IU/L
  units:
    - {spellings: [IU/L, U/L, mIU/mL, mU/mL, "m[IU]/mL", "[IU]/L"], scale: 1, plausible: [0, 5000000]}
  limits:
    - {term: raised_hcg, at_least: 10}
    - {term: marked_hcg, at_least: 100000}

alpha_fetoprotein:
  name: Alpha-fetoprotein
  synonyms: [α-fetoprotein]
  abbreviations: [AFP]
  loinc: ["1834-1"]
  unit: ng/mL
  units:
    - {spellings: [ng/mL, µg/L, mcg/L], scale: 1, plausible: [0, 3000000]}
  limits:
    - term: raised_afp
      at_least: 20
      by_patient: [{under: 0.25, limit: null}, {under: 1, limit: 400}]

cea:
  name: Carcinoembryonic antigen
  abbreviations: [CEA]
  loinc: ["2039-6"]
  unit: ng/mL
  units:
    - {spellings: [ng/mL, µg/L, mcg/L], scale: 1, plausible: [0, 50000]}
  limits:
    - {term: raised_cea, at_least: 5.1}

ca125:
  name: Cancer antigen 125
  synonyms: [CA-125, CA125]
  loinc: ["10334-1"]
  unit: U/mL
  units:
    - {spellings: [U/mL, IU/mL, kU/L, kIU/L, units/mL, "[IU]/mL", "k[IU]/L", "[arb'U]/mL"], scale: 1, plausible: [0, 100000]}
  limits:
    - {term: raised_ca125, at_least: 36}

ca19_9:
  name: Cancer antigen 19-9
  synonyms: [CA 19-9, CA19-9]
  loinc: ["24108-3"]
  unit: U/mL
  units:
    - {spellings: [U/mL, IU/mL, kU/L, kIU/L, units/mL, "[IU]/mL", "k[IU]/L", "[arb'U]/mL"], scale: 1, plausible: [0, 1000000]}
  limits:
    - {term: raised_ca199, at_least: 38}

psa:
  name: Prostate-specific antigen
  abbreviations: [PSA]
  loinc: ["2857-1"]
  unit: ng/mL
  units:
    - {spellings: [ng/mL, µg/L, mcg/L], scale: 1, plausible: [0, 10000]}
  limits:
    - {term: raised_psa, at_least: 4.1}

complement_c3:
  name: Complement C3
  synonyms: [C3 complement, serum C3, C3 level]
  loinc: ["4485-9"]
  unit: mg/dL
  units:
    - {spellings: [mg/dL, mg%], scale: 1, plausible: [4, 350]}
    - {spellings: [g/L], scale: 100, plausible: [0.03, 3.5]}
  limits:
    - {term: low_c3, below: 80}

complement_c4:
  name: Complement C4
  synonyms: [C4 complement, serum C4, C4 level]
  loinc: ["4498-2"]
  unit: mg/dL
  units:
    - {spellings: [mg/dL, mg%], scale: 1, plausible: [1, 100]}
    - {spellings: [g/L], scale: 100, plausible: [0.01, 0.99]}
  limits:
    - {term: low_c4, below: 12}

igg:
  name: Immunoglobulin G
  synonyms: [serum IgG, total IgG, IgG level]
  loinc: ["2465-3"]
  unit: mg/dL
  units:
    - {spellings: [mg/dL, mg%], scale: 1, plausible: [5, 12000]}
    - {spellings: [g/L], scale: 100, plausible: [0.05, 120]}
  limits:
    - term: low_igg
      below: 600
      by_patient: [{under: 1, limit: 200}, {under: 6, limit: 400}]
    - {term: raised_igg, at_least: 1700}

iga:
  name: Immunoglobulin A
  synonyms: [serum IgA, total IgA, IgA level]
  loinc: ["2458-8"]
  unit: mg/dL
  units:
    - {spellings: [mg/dL, mg%], scale: 1, plausible: [0, 9000]}
    - {spellings: [g/L], scale: 100, plausible: [0, 90]}
  limits:
    - term: low_iga
      below: 60
      by_patient: [{under: 1, limit: 5}, {under: 6, limit: 18}, {under: 12, limit: 35}]
    - term: raised_iga
      at_least: 420
      by_patient: [{under: 6, limit: 160}, {under: 12, limit: 260}]

igm:
  name: Immunoglobulin M
  synonyms: [serum IgM, total IgM, IgM level]
  loinc: ["2472-9"]
  unit: mg/dL
  units:
    - {spellings: [mg/dL, mg%], scale: 1, plausible: [0, 12000]}
    - {spellings: [g/L], scale: 100, plausible: [0, 120]}
  limits:
    - term: low_igm
      below: 38
      by_patient: [{under: 1, limit: 18}]
    - {term: raised_igm, at_least: 300}

ige:
  name: Immunoglobulin E
  abbreviations: [IgE]
  loinc: ["19113-0"]
  unit: IU/mL
  units:
    - {spellings: [U/mL, IU/mL, kU/L, kIU/L, units/mL, "[IU]/mL", "k[IU]/L", "[arb'U]/mL"], scale: 1, plausible: [0, 100000]}
  limits:
    - {term: raised_ige, at_least: 250}

blood_alcohol:
  name: Blood alcohol
  synonyms: [alcohol level, ethanol level, serum ethanol, blood ethanol]
  abbreviations: [BAC]
  loinc: ["5643-2"]
  unit: mg/dL
  units:
    - {spellings: [mg/dL, mg%], scale: 1, plausible: [0, 900]}
    - {spellings: ["%", g/dL], scale: 1000, plausible: [0, 0.9]}
    - {spellings: [mmol/L], scale: 4.607, plausible: [0, 195]}
  limits:
    - {term: raised_blood_alcohol, at_least: 50}

paracetamol_level:
  name: Paracetamol level
  synonyms: [acetaminophen level, acetaminophen concentration, serum acetaminophen]
  loinc: ["3298-7"]
  unit: µg/mL
  units:
    - {spellings: [µg/mL, mcg/mL, mg/L], scale: 1, plausible: [0, 1500]}
    - {spellings: [µmol/L, micromol/L, mcmol/L], scale: 0.1512, plausible: [0, 10000]}
  limits:
    - {term: raised_paracetamol_level, at_least: 30}

salicylate_level:
  name: Salicylate level
  synonyms: [salicylate concentration, serum salicylate]
  loinc: ["4024-6"]
  unit: mg/dL
  units:
    - {spellings: [mg/dL, mg%], scale: 1, plausible: [0, 200]}
    - {spellings: [µg/mL, mcg/mL, mg/L], scale: 0.1, plausible: [0, 2000]}
    - {spellings: [mmol/L], scale: 13.81, plausible: [0, 15]}
  limits:
    - {term: raised_salicylate_level, at_least: 30}

lithium_level:
  name: Lithium level
  synonyms: [lithium concentration, serum lithium]
  loinc: ["14334-7"]
  patterns: ['\blithium(?: (?:of|is|was|now|at))?[ :=]+(?=\d[.,]\d)#']
  unit: mmol/L
  units:
    - {spellings: [mmol/L, mEq/L, mM], scale: 1, plausible: [0, 12]}
  limits:
    - {term: raised_lithium_level, at_least: 1.5}

digoxin_level:
  name: Digoxin level
  synonyms: [digoxin concentration, serum digoxin]
  loinc: ["10535-3"]
  unit: ng/mL
  units:
    - {spellings: [ng/mL, µg/L, mcg/L], scale: 1, plausible: [0, 50]}
    - {spellings: [nmol/L], scale: 0.781, plausible: [0, 64]}
  limits:
    - {term: raised_digoxin_level, at_least: 2.1}

blood_lead:
  name: Blood lead
  synonyms: [lead level, lead concentration, serum lead]
  loinc: ["5671-3", "77307-7"]
  unit: µg/dL
  units:
    - {spellings: [µg/dL, mcg/dL], scale: 1, plausible: [0, 400], system: conventional}
    - {spellings: [µmol/L, micromol/L, mcmol/L], scale: 20.72, plausible: [0, 20], system: si}
  limits:
    - {term: raised_lead_level, at_least: 5}

fractional_sodium_excretion:
  name: Fractional excretion of sodium
  abbreviations: [FENa, FeNa]
  unit: "%"
  units:
    - {spellings: ["%", percent], scale: 1, plausible: [0, 30]}
  limits:
    - {term: raised_fena, at_least: 2}
    - {term: low_fena, below: 1}

vaginal_ph:
  name: Vaginal pH
  synonyms: [vaginal fluid pH]
  unit: ""
  units:
    - {spellings: ["[pH]"], scale: 1, plausible: [3, 8]}
  limits:
    - {term: high_vaginal_ph, at_least: 4.6}

serum_ascites_albumin_gradient:
  name: Serum-ascites albumin gradient
  abbreviations: [SAAG]
  unit: g/dL
  units:
    - {spellings: [g/dL, gm/dL, g%], scale: 1, plausible: [0, 4.5]}
    - {spellings: [g/L], scale: 0.1, plausible: [5, 45]}
  limits:
    - {term: high_saag, at_least: 1.1}
    - {term: low_saag, below: 1.1}

faecal_calprotectin:
  name: Faecal calprotectin
  synonyms: [calprotectin]
  loinc: ["38445-3"]
  unit: µg/g
  units:
    - {spellings: [µg/g, mcg/g, mg/kg], scale: 1, plausible: [0, 10000]}
  limits:
    - {term: raised_faecal_calprotectin, at_least: 150}
